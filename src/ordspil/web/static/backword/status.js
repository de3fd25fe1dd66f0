/** The line over the panels, and the clock: what the table waits for, and for how long. */

import { possessive } from "../common/danish.js";
import { button, byId, fill } from "../common/dom.js";
import { announce } from "../common/notify.js";
import { narrate } from "./narration.js";
import { elapsed, secondsLeft, typists } from "./pace.js";
import { tokensLeft } from "./shown-game.js";

/** @import { Panel } from "./dock.js" */
/** @import { DrawContext } from "./types.js" */

const WAITING = "Venter på";
const WARN_AT_SECONDS = 5;
/** A shorter count would have its warning read over the card itself. */
const SHORTEST_WARNED_COUNT = 15;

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
  if (shown.winner !== null || word?.score || view.paused_by) return "";
  if (!current) return latest?.type === "guess" ? narrate(latest, context) : "";
  const own = view.waiting_for.filter((seat) => view.seats.includes(seat));
  const others = view.waiting_for.filter((seat) => !own.includes(seat));
  if (own.length === 0 && view.options.paced && view.phase === "guessing") {
    const typing = typists(context);
    return typing.length ? `${names.object(...typing)} skriver …` : "Næste kort vendes om lidt";
  }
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

/**
 * The server's limit has time for the page to catch up, so the ring may stay full for a moment.
 * A paced game shows that time too, since typing adds to it.
 * @param {DrawContext} context
 */
export function drawClock(context) {
  const { view, current } = context;
  const clock = byId("clock");
  const [left, { count }] = [secondsLeft(context), view];
  clock.hidden = !current || left === null;
  if (left === null || count === null) return;
  const text = `${Math.ceil(view.options.paced ? left : Math.min(count, left))}`;
  const isNews = !clock.hidden && clock.textContent !== text && count >= SHORTEST_WARNED_COUNT;
  if (isNews && Math.ceil(left) === WARN_AT_SECONDS) announce(`${text} sekunder tilbage.`);
  clock.textContent = text;
  clock.style.setProperty("--left", String(Math.min(1, left / count)));
}

let offered = "";

/**
 * Offers to take a seat at this screen back from the computer, or else to go on without someone
 * who has kept the table waiting. One person at a time.
 * @param {DrawContext} context
 * @param {(seat: number, change: "drop" | "reclaim") => void} onChange
 */
export function drawSeatOffer(context, onChange) {
  const offer = reclaimOffer(context) ?? dropOffer(context);
  if ((offer?.label ?? "") === offered) return;
  offered = offer?.label ?? "";
  fill(byId("drop"), offer && button(offered, () => onChange(offer.seat, offer.change), "small"));
  if (offer?.change !== "drop") return;
  const name = context.names.label(offer.seat);
  announce(`${name} svarer ikke. Du kan lade computeren overtage pladsen.`);
}

/** @typedef {{seat: number, change: "drop" | "reclaim", label: string}} SeatOffer */

/**
 * When the computer plays all of the screen's seats, a notice makes the offer.
 * @param {DrawContext} context
 * @returns {SeatOffer | null}
 */
function reclaimOffer({ view, names }) {
  const replaced = view.seats.filter((seat) => view.players[seat].stand_in);
  if (view.status !== "playing" || [0, view.seats.length].includes(replaced.length)) return null;
  const [seat] = replaced;
  return { seat, change: "reclaim", label: `${names.label(seat)} er afløst. Spil selv igen` };
}

/**
 * @param {DrawContext} context
 * @returns {SeatOffer | null}
 */
function dropOffer(context) {
  const { view, names, current } = context;
  // Where cards turn by themselves, someone who only watches keeps nobody waiting.
  const mayWatch = view.options.paced && view.phase === "guessing";
  const seat = view.players.findIndex(
    ({ here, away, drop_in }) =>
      !here && (away || !mayWatch) && drop_in !== null && drop_in <= elapsed(context),
  );
  if (!current || seat < 0) return null;
  return { seat, change: "drop", label: `Lad computeren spille for ${names.label(seat)}` };
}
