/** The API's generated types, and names for the parts of them that have none. */

import type { BackwordView, IllegalMove, LegalMove, OrdkampView, Ruleset } from "./schema.js";

export type * from "./schema.js";

/** Row and column, from 0. */
export type Square = Ruleset["start"];
export type Preview = LegalMove | IllegalMove;
export type OrdkampEvent = OrdkampView["events"][number];
export type BackwordEvent = BackwordView["events"][number];
