import type { OrdkampView, Review } from "../common/types.js";

/** Where a review comes from: a game of this browser's, or with no `view`, a file. */
export interface Source {
  view?: OrdkampView;
  load(common: boolean): Promise<Review>;
}

/** What the page calls a player: "Dig" in a heading, "Du" in a sentence. */
export interface Player {
  name: string;
  subject: string;
}
