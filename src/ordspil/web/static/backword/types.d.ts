/** What the parts of Backword's page share. */

import type {
  BackwordEvent,
  BackwordGuessed,
  BackwordRevealed,
  BackwordScored,
  BackwordView,
} from "../common/types.js";
import type { Names } from "./names.js";

/** The word on the table. */
export interface Word {
  maker: number;
  length: number;
  turned: string;
  guesses: BackwordGuessed[];
  revealed?: BackwordRevealed;
  polled?: boolean;
  score?: BackwordScored;
}

/** The game as far as the page has shown it, which may be behind the view. */
export interface ShownGame {
  round: number;
  lengths: (number | null)[];
  word: Word | null;
  scores: number[];
  /** The settled words of each round. */
  rounds: BackwordScored[][];
  winner: number | null;
  latest: BackwordEvent | null;
}

/** All that a part of the table needs to draw itself. */
export interface DrawContext {
  view: BackwordView;
  shown: ShownGame;
  names: Names;
  /** Whether the shown game has reached the view's step, so that people may act. */
  current: boolean;
  /** When the view came, by `performance.now()`. */
  viewedAt: number;
  /** Whether a rematch waits to be played. */
  rematchReady: boolean;
}

export interface Controls {
  /** Sends an action, and tells whether it was taken. With no seat, it is for the whole screen. */
  send(action: Record<string, unknown>, seat: number | null): Promise<boolean>;
  /** Says that someone here is busy with a guess, so that the card is not turned under them. */
  typing(): void;
  /** Shows a message in the status line; "" clears it. */
  showMistake(message: string): void;
}
