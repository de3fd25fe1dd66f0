/** A review as the server gives it. ordkamp/review/report.py explains the fields. */

import type { BoardRules, Placed, View } from "../common/ordkamp-types.js";

export interface Option {
  word: string;
  notation: string;
  tiles: Placed[];
  exchanged: number;
  score: number;
  kept: string;
}

export interface Rated {
  option: Option;
  worth: number;
}

export interface Verdict {
  options: Rated[];
  played: number;
  cost: number;
  grade: "best" | "good" | "fair" | "costly";
  missed_bingo: boolean;
  method: "equity" | "endgame" | "endgame_estimate";
}

export interface Extra {
  seat: number;
  cause: "challenge" | "time" | "rack";
  letters: string;
  score: number;
}

export interface Turn {
  seat: number;
  board: string[];
  rack: string;
  bag: number;
  cgp: string;
  played: Option;
  withdrawn: boolean;
  extras: Extra[];
  totals: number[];
  verdict: Verdict | null;
}

export interface Summary {
  turns: number;
  best_turns: number;
  cost: number;
  costliest: number[];
  missed_bingos: number[];
}

export interface Review {
  rules: BoardRules;
  names: string[];
  turns: Turn[];
  summaries: Summary[];
  ending: Extra[];
  board: string[];
  cgp: string;
  totals: number[];
}

/** Where a review comes from: a game of this browser's, or with no `view`, a file. */
export interface Source {
  view?: View;
  load(common: boolean): Promise<Review>;
}

/** What the page calls a player: "Dig" in a heading, "Du" in a sentence. */
export interface Player {
  name: string;
  subject: string;
}
