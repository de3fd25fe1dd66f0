/** The panels that only tell something, or ask one thing. */

import { TOKENS } from "../common/constants.js";
import { startGame, startRematch } from "../common/create-game.js";
import { inWords, plural, possessive, signed } from "../common/danish.js";
import { button, el, icon } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { nextGameLink } from "../common/next-game.js";
import { suggestion } from "../common/suggestion.js";
import { showWords, suggestButton } from "../common/word-card.js";
import { describeOutcome, describeWin, shares, VERDICTS } from "./narration.js";
import { pointsOf } from "./shown-game.js";

/** @import { Controls, DrawContext, Word } from "./types.js" */
/** @typedef {import("../common/dom.js").Child[]} Notice */

const PEEK_LABEL = "Vis mit ord";
const PEEK_MS = 4000;
/** The button to resume comes where the keys were, and a typist must not hit it by mistake. */
const RESUME_AFTER_MS = 1000;

/** @param {string} text */
const title = (text) => el("h2", {}, text);
/** @param {string} text */
const line = (text) => text && el("p", { class: "muted" }, text);
/** @param {...import("../common/dom.js").Child} buttons */
const actions = (...buttons) => el("div", { class: "notice-actions" }, buttons);

/**
 * @param {string} name
 * @param {() => void} onReady
 * @returns {Notice}
 */
export function handOver(name, onReady) {
  const show = button(
    `Vis ${possessive(name)} kort`,
    ({ detail }) => detail > 1 || onReady(),
    "primary",
  );
  return [title(`Giv skærmen til ${name}`), line("I andre kigger væk så længe."), actions(show)];
}

/**
 * @param {string} heading
 * @param {() => void} onResume
 * @returns {Notice}
 */
export function paused(heading, onResume) {
  const resume = button("Spil videre", ({ detail }) => detail > 1 || onResume(), "primary");
  resume.disabled = true;
  setTimeout(() => resume.removeAttribute("disabled"), RESUME_AFTER_MS);
  return [title(heading), line("Uret står stille, til nogen spiller videre."), actions(resume)];
}

/**
 * For a screen at which the computer plays every seat.
 * @param {DrawContext} context
 * @param {() => void} onReturn
 * @returns {Notice}
 */
export function standIn({ view, names }, onReturn) {
  const theirs = view.seats.length > 1 ? "pladserne er stadig jeres" : "pladsen er stadig din";
  return [
    title(`Computeren spiller for ${names.object(...view.seats)}`),
    line(`De andre ventede lidt for længe, men ${theirs}.`),
    actions(button("Spil selv igen", onReturn, "primary")),
  ];
}

/**
 * For someone who has nothing to do.
 * @param {DrawContext} context
 * @param {string | undefined} ownWord
 * @returns {Notice}
 */
export function watching({ shown: { word }, names }, ownWord) {
  if (word && !names.isMe(word.maker))
    return [title("Ingen gæt tilbage"), line(`Der er ${inWords(TOKENS)} nye til næste ord.`)];
  const secret = ownWord && peek(ownWord);
  if (!word) return [secret, line("Når alle har lagt et ord, vendes det første kort.")];
  return [secret, line("De andre gætter. Du får 1 point for hvert kort, der bliver vendt.")];
}

/**
 * A button that shows the player's own word for a moment. Others may be looking on.
 * @param {string} word
 */
function peek(word) {
  let timer = 0;
  const control = button(PEEK_LABEL, () => show(control.textContent !== word), "peek");
  /** @param {boolean} visible */
  function show(visible) {
    control.textContent = visible ? word : PEEK_LABEL;
    control.classList.toggle("own-word", visible);
    clearTimeout(timer);
    if (visible) timer = setTimeout(show, PEEK_MS, false);
  }
  return control;
}

/**
 * @param {DrawContext} context
 * @param {{word: string, maker: number}} revealed
 * @param {Controls | null} controls Null for a screen that has no vote to cast.
 * @returns {Notice}
 */
export function vote({ view, names }, { word, maker }, controls) {
  const cast = (/** @type {boolean} */ accept) => () =>
    controls?.send({ type: "vote", accept }, null);
  const you = view.waiting_for.filter((seat) => view.seats.includes(seat)).length > 1 ? "I" : "du";
  const question = `Godkender ${you} det alligevel? Ellers mister ${names.object(maker)} ${word.length} point.`;
  return [
    title(`${word} står ikke i ordlisten`),
    line(controls ? question : "Det tæller kun, hvis alle godkender det."),
    controls &&
      actions(
        button([icon("close"), "Afvis"], cast(false)),
        button([icon("check"), "Godkend"], cast(true), "primary"),
      ),
  ];
}

/**
 * @param {DrawContext} context
 * @param {Word} word
 * @returns {Notice}
 */
export function result({ names }, word) {
  const rows = (word.score ? shares(word.score) : []).map(({ seat, points, reason }) =>
    el(
      "li",
      { class: seat === word.maker ? (points < 0 ? "lost" : null) : "guessed" },
      el("strong", {}, signed(points)),
      el("span", {}, names.label(seat)),
      el("small", {}, reason),
    ),
  );
  const heading = [title(describeOutcome(word, names)), el("ul", { class: "shares" }, rows)];
  if (!word.score) return heading;
  const { verdict, word: laid } = word.score;
  if (verdict !== "listed") return [...heading, line(VERDICTS[verdict]), suggestButton([laid])];
  return [
    ...heading,
    button([icon("search"), "Slå ordet op"], () => showWords([laid]), "quiet small"),
  ];
}

/**
 * @param {DrawContext} context
 * @param {number} winner
 * @returns {Notice}
 */
export function ending({ view, shown, names, rematchReady }, winner) {
  const gain = (/** @type {import("../common/types.js").BackwordScored} */ score) =>
    pointsOf(score, winner) ?? 0;
  const [best] = shown.rounds.flat().sort((a, b) => gain(b) - gain(a));
  const rounds = plural(shown.round, "runde", "runder");
  return [
    title(describeWin(view.winners, names)),
    line(
      `${shown.scores[winner]} point på ${rounds}. Bedste ord: ${best.word} (${signed(gain(best))}).`,
    ),
    rematchReady && el("p", { class: "badge" }, "Omkampen er klar"),
    actions(
      el("a", { class: "button", href: "/backword" }, "Nyt spil"),
      button(rematchReady ? "Til omkampen" : "Omkamp", () => startRematch(view), "primary"),
    ),
    nextOpponents(view),
    nextGameLink(),
  ];
}

/**
 * Kept, since a notice is made at every draw and this part asks the server.
 * @type {HTMLElement | null | undefined}
 */
let suggested;

/**
 * After a game alone: as many computers again, of the rung that suits the player.
 * @param {import("../common/types.js").BackwordView} view
 */
function nextOpponents(view) {
  suggested ??= suggestion(view, (level) => {
    const [computer] = GAMES.backword.chooseComputers(level);
    /** @type {import("../common/types.js").NewSeat[]} */
    const seats = view.players.map(({ character }) => (character ? computer : { kind: "here" }));
    return startGame({ game: "backword", seats, options: view.options });
  });
  return suggested;
}
