import { Draft } from "#static/board/draft.js";

/** A small position, drawn with spaces between its rows. */
export const position = (text) => text.split(" ");

export const EMPTY = position("..... ..... ..... ..... .....");

export function draftOf(rack, rows = EMPTY) {
  const draft = new Draft();
  draft.update(rack, rows);
  return draft;
}

export const rackOf = (draft) => draft.pieces.map(({ letter }) => letter).join("");
