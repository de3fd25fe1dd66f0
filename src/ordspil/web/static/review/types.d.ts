import type { OrdkampView, Review } from "../common/types.js";

/** Where a review comes from: a game of this browser's, or with no `view`, a file. */
export interface Source {
  view?: OrdkampView;
  /** Answers at once, with the deep verdicts that there are so far. */
  load(common: boolean): Promise<Review>;
}

/** What the page calls a player: "Dig" in a heading, "Du" in a sentence, "Din" before a noun. */
export interface Player {
  name: string;
  subject: string;
  whose: string;
}
