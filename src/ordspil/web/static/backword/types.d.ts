/** Backword's view, and what the parts of its page share. */

import type { TableView } from "../common/types.js";
import type { Names } from "./names.js";

export interface Options {
  hand_size: number;
  direction: "backward" | "forward";
  youngest: number;
  spelling_help: boolean;
  any_word: boolean;
  seconds: number | null;
}

export type Outcome = "guessed" | "no_tokens" | "all_turned";

export interface Guess {
  type: "guess";
  seat: number;
  word: string;
  right: boolean;
  masked: boolean;
}

export interface Score {
  type: "score";
  maker: number;
  word: string;
  verdict: "listed" | "agreed" | "accepted" | "misspelt";
  maker_points: number;
  guesser: number | null;
  guesser_points: number;
}

export type GameEvent =
  | { type: "deal"; round: number }
  | { type: "lay"; seat: number; length: number }
  | { type: "turn"; maker: number; length: number; turned: string }
  | Guess
  | { type: "timeout"; seats: number[] }
  | { type: "reveal"; maker: number; word: string; outcome: Outcome }
  | { type: "poll" }
  | { type: "vote"; seat: number; accept: boolean }
  | Score
  | { type: "drop" | "rejoin" | "end"; seat: number };

export interface View extends TableView {
  options: Options;
  target: number;
  round: number;
  phase: "laying" | "guessing" | "voting";
  hand?: string;
  own_word: string | null;
  tokens: number[];
  guessers: number[];
  events: GameEvent[];
}

/** The word on the table. */
export interface Word {
  maker: number;
  length: number;
  turned: string;
  guesses: Guess[];
  revealed?: { maker: number; word: string; outcome: Outcome };
  polled?: boolean;
  score?: Score;
}

/** The game as far as the page has shown it, which may be behind the view. */
export interface ShownGame {
  round: number;
  lengths: (number | null)[];
  word: Word | null;
  scores: number[];
  /** The settled words of each round. */
  rounds: Score[][];
  winner: number | null;
  latest: GameEvent | null;
}

/** All that a part of the table needs to draw itself. */
export interface DrawContext {
  view: View;
  shown: ShownGame;
  names: Names;
  /** Whether the shown game has reached the view's step, so that people may act. */
  current: boolean;
  /** When the view came, by `performance.now()`. */
  viewedAt: number;
}

export interface Controls {
  /** Sends an action, and tells whether it was taken. With no seat, it is for the whole screen. */
  send(action: object, seat: number | null): Promise<boolean>;
  /** Shows a message in the status line; "" clears it. */
  showMistake(message: string): void;
}
