export type { BoardRules, Placed, Square } from "../common/ordkamp-types.js";
