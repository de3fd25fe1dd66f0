/** Starts a game: against the computer, against a friend, or for two at one screen. */

import { ApiError } from "../common/api.js";
import { challengeAndOpen, opponentPicker } from "../common/challenge.js";
import { MAX_NAME_LENGTH } from "../common/constants.js";
import { startGame } from "../common/create-game.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { el, fill, icon } from "../common/dom.js";
import { choices } from "../common/form.js";
import { GAMES } from "../common/games.js";
import { rungPicker } from "../common/rung-picker.js";
import { rungOf } from "../common/rungs.js";
import { recall, remember, rememberedName, rememberName } from "../common/storage.js";

/** @typedef {"computer" | "friend" | "here"} Opponent */
/**
 * @typedef {object} Setup
 * @property {"ordkamp"} game
 * @property {import("../common/types.js").NewSeat[]} seats
 * @property {boolean} [head_start]
 * @property {Partial<import("../common/types.js").OrdkampOptions>} options
 */

/** @type {Record<Opponent, string>} */
const OPPONENT_NOTES = {
  computer: "Dine andre spil er gemt under Mine spil.",
  friend:
    "Du får et link, som du sender til din ven. I kan spille med det samme eller over flere dage.",
  here: "I deler denne skærm, og brikkerne skjules mellem turene.",
};

const lastLevel = () => rungOf("ordkamp", recall("ordkamp.level", "easy")).level;

const lastOptions = GAMES.ordkamp.rememberedOptions;

/** @returns {Setup} */
export const versusComputer = (level = lastLevel(), { board, letter_words } = lastOptions()) => ({
  game: "ordkamp",
  seats: [{ kind: "here" }, { kind: "computer", level }],
  options: { board, letter_words },
});

/**
 * Opens a new game, and remembers its level and options for the next.
 * @param {Setup} setup
 */
export function startOrdkamp(setup) {
  const { level } = setup.seats[1];
  // Only a change is remembered, so that a choice left alone stores no profile.
  if (level && level !== lastLevel()) remember("ordkamp.level", level);
  const { board, letter_words } = setup.options;
  if (board !== lastOptions().board) remember("ordkamp.board", board);
  if (letter_words !== lastOptions().letter_words) remember("ordkamp.letter-words", letter_words);
  return startGame(setup);
}

/** @param {Opponent} opponent The choice that the dialog opens on. */
export function openNewGame(opponent) {
  const details = el("div", { class: "stack" });
  const problem = el("p", { class: "error", role: "alert", hidden: true });
  const start = el("button", { class: "button primary" });
  const opponents = choices("Modstander", "opponent", opponent, {
    computer: [icon("computer"), "Computer"],
    friend: [icon("phone"), "En ven"],
    here: [icon("people"), "Én skærm"],
  });
  // Each field is made once, so that it keeps what it holds when the opponent changes.
  const level = rungPicker("ordkamp", lastLevel());
  const [ownName, otherName] = [nameInput("name", rememberedName()), nameInput("other", "")];
  const hints = switchField("Begge må bruge Tip", "hints", false);
  const randomBoard = switchField("Tilfældigt bræt", "random", lastOptions().board === "random");
  const rules = houseRules();
  const parts = [opponents, details, problem, dialogActions(start)];
  const form = el("form", { class: "stack new-game" }, parts);
  const entry = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "").trim();
  /** @returns {Setup["options"]} */
  const readOptions = () => ({
    board: entry("random") ? "random" : "standard",
    letter_words: entry("letter_words") !== "",
    hints: entry("hints") !== "",
  });
  const known = opponentPicker((chosen) => challengeAndOpen(chosen, "ordkamp", readOptions()));

  function showDetails() {
    const chosen = /** @type {Opponent} */ (entry("opponent"));
    const fields = {
      computer: () => [...level, randomBoard, rules],
      // A press on an opponent starts the game, so the options come before them.
      friend: () => [hints, randomBoard, rules, known, labelled("Dit navn", ownName)],
      here: () => [pairFields(ownName, otherName), hints, randomBoard, rules],
    }[chosen];
    ownName.required = chosen === "friend";
    const note = el("p", { class: "muted" }, OPPONENT_NOTES[chosen]);
    fill(details, fields(), note);
    start.textContent = chosen === "friend" ? "Lav en invitation" : "Start spillet";
    problem.hidden = true;
  }

  /** @returns {Setup} */
  function readSetup() {
    const options = readOptions();
    if (entry("opponent") === "computer") return versusComputer(entry("level"), options);
    /** @type {(name: string) => Setup["seats"][number]} */
    const seat = (name) => ({ kind: "here", name: entry(name) || undefined });
    if (entry("name")) rememberName(entry("name"));
    const invites = entry("opponent") === "friend";
    return {
      game: "ordkamp",
      seats: [seat("name"), invites ? { kind: "invite" } : seat("other")],
      head_start: invites,
      options,
    };
  }

  opponents.addEventListener("change", showDetails);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      await startOrdkamp(readSetup());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem.hidden = start.disabled = false;
      problem.textContent = error.message;
    }
  });
  showDetails();
  return openDialog({ title: "Nyt spil", content: () => [form] });
}

/** @param {...HTMLElement} inputs */
function pairFields(...inputs) {
  const fields = inputs.map((input, seat) => labelled(`Spiller ${seat + 1}`, input));
  return el("div", { class: "pair" }, fields);
}

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
const labelled = (label, input) => el("label", { class: "field" }, label, input);

/** @type {(name: string, value: string) => HTMLInputElement} */
const nameInput = (name, value) =>
  el("input", { class: "input", name, value, maxlength: MAX_NAME_LENGTH, autocomplete: "off" });

/** Folded away unless one is on. */
function houseRules() {
  const { letter_words = false } = lastOptions();
  return el(
    "details",
    { class: "house-rules", open: letter_words },
    el("summary", {}, "Husregler"),
    switchField("Bogstavord som TV, PC og CD", "letter_words", letter_words),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} checked
 */
function switchField(label, name, checked) {
  return el("label", { class: "switch" }, el("input", { type: "checkbox", name, checked }), label);
}
