import type { TableView } from "./types.js";

/** Row and column, from 0. */
export type Square = [row: number, column: number];

/** A tile on a square. A lower-case letter is a blank. */
export type Placed = [row: number, column: number, letter: string];

export interface BoardRules {
  squares: ("" | "2B" | "3B" | "2O" | "3O")[][];
  points: Record<string, number>;
  start: Square;
}

export interface Play {
  type: "play";
  seat: number;
  tiles: Placed[];
  words: { word: string; score: number }[];
  score: number;
  bingo: boolean;
  total: number;
}

export interface End {
  type: "end";
  cause: "out" | "wordless" | "resigned" | "abandoned";
  seat: number | null;
  racks: string[];
  adjustments: number[];
}

export type GameEvent =
  Play | End | { type: "exchange"; seat: number; count: number } | { type: "pass"; seat: number };

export interface View extends TableView {
  board: string[];
  rack?: string;
  bag: number;
  unseen: Record<string, number>;
  to_move: number;
  wordless: number;
  rules: BoardRules & { bingo_bonus: number; exchange_minimum: number };
  options: { hints: boolean; board: "standard" | "random" };
  events: GameEvent[];
}

export interface Preview {
  legal: boolean;
  score: number;
  words: string[];
  message?: string;
  details?: { words?: string[] };
}
