/** Challenging someone whom the player has played before. */

import { get, newKey, post, withRetries } from "./api.js";
import { personName, plural } from "./danish.js";
import { el } from "./dom.js";
import { GAMES, gamePage } from "./games.js";
import { whoAmI } from "./me.js";
import { showError } from "./notify.js";

/** @import { GameName, Options } from "./games.js" */
/** @import { Opponent } from "./types.js" */

const MOST_OFFERED = 6;

/** @type {Map<string, string>} The idempotency key of each challenge that this page has sent. */
const keys = new Map();

/**
 * Gives the new game's view. Until the page is left, the same challenge again gives the same game.
 * @template {GameName} Game
 * @param {Pick<Opponent, "id">} opponent
 * @param {Game} game
 * @param {Partial<Options<Game>>} [chosen] In place of the options that the player last chose.
 */
export async function challenge(opponent, game, chosen) {
  await whoAmI();
  const options = chosen ?? GAMES[game].rememberedOptions();
  const what = `${game} ${opponent.id}`;
  if (keys.size === 0) addEventListener("pagehide", () => keys.clear(), { once: true });
  if (!keys.has(what)) keys.set(what, newKey());
  /** @type {import("./types.js").NewSeat[]} */
  const seats = [{ kind: "here" }, { kind: "invite", opponent: opponent.id }];
  const body = { game, seats, options, key: keys.get(what), head_start: GAMES[game].headStart };
  return withRetries(() => post("/api/games", { body }));
}

/**
 * Challenges, and opens the new game or shows why there is none.
 * @type {(...details: Parameters<typeof challenge>) => Promise<void>}
 */
export const challengeAndOpen = (...details) =>
  challenge(...details).then((view) => location.assign(gamePage(view)), showError);

/**
 * "3 sejre · 1 nederlag", from the player's side.
 * @param {Pick<Opponent, "wins" | "losses" | "draws">} opponent
 */
export function record({ wins, losses, draws }) {
  if (wins + losses + draws === 0) return "Ingen afsluttede spil";
  const results = [plural(wins, "sejr", "sejre"), plural(losses, "nederlag", "nederlag")];
  if (draws > 0) results.push(plural(draws, "uafgjort", "uafgjorte"));
  return results.join(" · ");
}

/**
 * For a Nyt spil dialog: a button for each of the last opponents. Hidden while there are none.
 * @param {(opponent: Opponent) => unknown} onChoice Such as a call of `challengeAndOpen`.
 */
export function opponentPicker(onChoice) {
  const buttons = el("div", { class: "opponent-picker" });
  const legend = el("legend", {}, "Udfordr en, du har spillet med");
  const picker = el("fieldset", { class: "field", hidden: true }, legend, buttons);
  /** @param {Opponent} opponent */
  const choice = (opponent) =>
    el(
      "button",
      { class: "button", type: "button", onclick: () => onChoice(opponent) },
      el("span", {}, opponentName(opponent)),
      el("small", { class: "muted" }, record(opponent)),
    );
  get("/api/opponents").then(({ opponents }) => {
    const offered = opponents.filter(({ blocked }) => !blocked).slice(0, MOST_OFFERED);
    buttons.append(...offered.map(choice));
    picker.hidden = offered.length === 0;
  }, showError);
  return picker;
}

/** @param {Pick<Opponent, "name">} opponent */
export const opponentName = ({ name }) => personName(name) || "En ven";
