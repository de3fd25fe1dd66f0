/** The line over the panels, and the clock: what the table waits for, and for how long. */

import { VOTE_SECONDS } from "../common/constants.js";
import { possessive } from "../common/danish.js";
import { button, byId, fill } from "../common/dom.js";
import { announce } from "../common/notify.js";
import { narrate } from "./narration.js";
import { tokensLeft } from "./shown-game.js";

/** @import { Panel } from "./dock.js" */
/** @import { DrawContext } from "./types.js" */

const WAITING = "Venter på";
const WARN_AT_SECONDS = 5;

/**
 * @param {DrawContext} context
 * @param {Panel} panel
 * @param {string} mistake Shown in place of the status, unless it is "".
 */
export function drawStatus(context, panel, mistake) {
  const status = byId("status");
  const text = mistake || statusText(context, panel);
  // No event tells a screen reader whom the table waits for.
  if (text.startsWith(WAITING) && text !== status.textContent) announce(`${text}.`);
  status.textContent = text;
  status.classList.toggle("error", mistake !== "");
}

/**
 * @param {DrawContext} context
 * @param {Panel} panel
 */
function statusText(context, panel) {
  const { view, shown, names, current } = context;
  const { word, latest } = shown;
  if (shown.winner !== null || word?.score) return "";
  if (!current) return latest?.type === "guess" ? narrate(latest, context) : "";
  const own = view.waiting_for.filter((seat) => view.seats.includes(seat));
  const others = view.waiting_for.filter((seat) => !own.includes(seat));
  if (own.length === 0) return others.length ? `${WAITING} ${names.object(...others)}` : "";
  if (panel === "laying") {
    const whose = names.isMe(own[0]) ? "" : `${possessive(names.label(own[0]))} kort. `;
    return `${whose}Lav et ord, der er svært at gætte.`;
  }
  if (!word || panel !== "guessing") return "";
  const prize = `Et rigtigt gæt giver ${word.length - word.turned.length} point.`;
  if (!names.isMe(own[0])) return `Hvem gætter? ${prize}`;
  return `${tokensLeft(word, own[0])} gæt tilbage. ${prize}`;
}

/** @param {DrawContext} context */
const elapsed = ({ viewedAt }) => (performance.now() - viewedAt) / 1000;

/**
 * The server's limit has time for the page to catch up, so the clock may stay full for a moment.
 * @param {DrawContext} context
 */
export function drawClock(context) {
  const { view, current } = context;
  const clock = byId("clock");
  const limit = view.phase === "voting" ? VOTE_SECONDS : view.options.seconds;
  clock.hidden = !current || view.seconds_left === null;
  if (view.seconds_left === null || limit === null) return;
  const left = Math.min(limit, Math.max(0, view.seconds_left - elapsed(context)));
  const text = `${Math.ceil(left)}`;
  const isNews = !clock.hidden && clock.textContent !== text;
  if (isNews && Math.ceil(left) === WARN_AT_SECONDS) announce(`${text} sekunder tilbage.`);
  clock.textContent = text;
  clock.style.setProperty("--left", String(left / limit));
}

let offered = "";

/**
 * Offers to go on without someone who has kept the table waiting, one person at a time.
 * @param {DrawContext} context
 * @param {(seat: number) => void} onDrop
 */
export function drawDropOffer(context, onDrop) {
  const { view, names, current } = context;
  const seat = view.players.findIndex(
    ({ here, drop_in }) => !here && drop_in !== null && drop_in <= elapsed(context),
  );
  const offer = current && seat >= 0 ? `Lad computeren spille for ${names.label(seat)}` : "";
  if (offer === offered) return;
  offered = offer;
  fill(byId("drop"), offer && button(offer, () => onDrop(seat), "small"));
  if (offer) announce(`${names.label(seat)} svarer ikke. Du kan lade computeren overtage pladsen.`);
}
