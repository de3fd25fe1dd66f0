/** The rung that suits a player, for the end of a game against computers and for Mine spil. */

import { ApiError, get, withRetries } from "./api.js";
import { levelName } from "./danish.js";
import { el, fill, icon } from "./dom.js";
import { showError } from "./notify.js";
import { portrait } from "./portrait.js";
import { rungOf, rungsOf } from "./rungs.js";

/** @import { GameName } from "./games.js" */
/** @import { Rung } from "./rungs.js" */
/** @import { View } from "./types.js" */

/** @param {GameName} game */
export const fetchClimb = (game) => withRetries(() => get("/api/climbs/{game}", { game }));

/**
 * A button that names a rung, and starts a game against it.
 * @param {Rung} rung
 * @param {string} note
 * @param {(level: string) => Promise<unknown>} play
 */
export function rungButton(rung, note, play) {
  const onclick = () => play(rung.level).catch(showError);
  const title = el("strong", {}, `Spil mod ${rung.name}`);
  const text = el("span", {}, title, el("small", {}, `${levelName(rung.menu_level)} · ${note}`));
  const attributes = { class: "button rung-button", type: "button", onclick };
  return el("button", attributes, portrait(rung), text, icon("right"));
}

/**
 * For a finished game's ending; null unless the reader played alone against computers. It keeps
 * its room while it waits for the server, so that no button moves under a finger.
 * @param {Pick<View, "game" | "players" | "seats" | "winners">} view
 * @param {(level: string) => Promise<unknown>} play Starts a game against a level.
 */
export function suggestion({ game, players, seats, winners }, play) {
  const met = players.flatMap(({ character }) => (character ? rungOf(game, character.level) : []));
  if (seats.length !== 1 || met.length !== players.length - 1) return null;
  const place = (/** @type {Rung} */ rung) => rungsOf(game).indexOf(rung);
  const room = el("div", { class: "suggestion" });
  fetchClimb(game).then(
    ({ suggested }) => {
      const rung = rungOf(game, suggested);
      const rise = place(rung) - Math.max(...met.map(place));
      const note =
        rise > 0 && winners.includes(seats[0]) ? "Du er klar til mere" : "Passer til dig";
      fill(room, rungButton(rung, note, play));
    },
    (error) => {
      if (!(error instanceof ApiError)) throw error;
    },
  );
  return room;
}
