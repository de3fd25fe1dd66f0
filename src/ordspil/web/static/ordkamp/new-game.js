/** Starts a game: against the computer, against a friend, or for two at one screen. */

import { ApiError, post } from "../common/api.js";
import { LEVEL_NAMES, MAX_NAME_LENGTH } from "../common/constants.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { el, fill, icon } from "../common/dom.js";
import { choices } from "../common/form.js";
import { whoAmI } from "../common/me.js";
import { recall, remember, rememberedName, rememberName } from "../common/storage.js";

/** @typedef {"computer" | "friend" | "here"} Opponent */
/** @typedef {import("../common/types.js").OrdkampOptions["board"]} BoardChoice */
/**
 * @typedef {object} Setup
 * @property {import("../common/types.js").NewSeat[]} seats
 * @property {{board: BoardChoice, hints?: boolean}} options
 */

/** @type {Record<string, string>} */
const LEVEL_NOTES = {
  easy: "Lægger korte, almindelige ord. God at begynde med.",
  medium: "Holder sig til almindelige ord, men finder de gode træk.",
  hard: "Kender alle ord og gemmer de gode brikker.",
  master: "Tænker flere træk frem og regner slutspillet ud.",
};

/** @type {Record<Opponent, string>} */
const OPPONENT_NOTES = {
  computer: "Dine andre spil er gemt under Mine spil.",
  friend:
    "Du får et link, som du sender til din ven. I kan spille med det samme eller over flere dage.",
  here: "I deler denne skærm, og brikkerne skjules mellem turene.",
};

/** @returns {string} */
export const lastLevel = () => recall("ordkamp.level", "easy");

/** @returns {BoardChoice} */
export const lastBoard = () => recall("ordkamp.board", "standard");

/**
 * @param {string} level
 * @param {BoardChoice} board
 * @returns {Setup}
 */
export const versusComputer = (level, board) => ({
  seats: [{ kind: "here" }, { kind: "computer", level }],
  options: { board },
});

/**
 * Shared by the two halves of a double click.
 * @type {Promise<import("../common/types.js").View> | null}
 */
let creating = null;

/** @param {Setup} setup */
export async function createGame(setup) {
  await whoAmI();
  creating ??= post("/api/games", { body: { game: "ordkamp", ...setup } });
  const view = await creating.finally(() => {
    creating = null;
  });
  const { level } = setup.seats[1];
  // Only a change is remembered, so that a first game stores no profile.
  if (level && level !== lastLevel()) remember("ordkamp.level", level);
  if (setup.options.board !== lastBoard()) remember("ordkamp.board", setup.options.board);
  return view;
}

/** @param {{id: string}} game */
export const goTo = ({ id }) => location.assign(`/ordkamp/${id}`);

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
  // One switch for all three opponents, so that it keeps its state when they change.
  const randomBoard = switchField("Tilfældigt bræt", "random", lastBoard() === "random");
  const parts = [opponents, details, problem, dialogActions(start)];
  const form = el("form", { class: "stack new-game" }, parts);
  const entry = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "").trim();

  function showDetails() {
    const chosen = /** @type {Opponent} */ (entry("opponent"));
    const fields = { computer: levelFields, friend: friendFields, here: pairFields }[chosen];
    fill(details, fields(), randomBoard, el("p", { class: "muted" }, OPPONENT_NOTES[chosen]));
    start.textContent = chosen === "friend" ? "Lav en invitation" : "Start spillet";
    problem.hidden = true;
  }

  /** @returns {Setup} */
  function readSetup() {
    const board = entry("random") ? "random" : "standard";
    if (entry("opponent") === "computer") return versusComputer(entry("level"), board);
    /** @type {(name: string) => Setup["seats"][number]} */
    const seat = (name) => ({ kind: "here", name: entry(name) || undefined });
    if (entry("name")) rememberName(entry("name"));
    return {
      seats: [seat("name"), entry("opponent") === "friend" ? { kind: "invite" } : seat("other")],
      options: { board, hints: entry("hints") !== "" },
    };
  }

  opponents.addEventListener("change", showDetails);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      goTo(await createGame(readSetup()));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem.hidden = start.disabled = false;
      problem.textContent = error.message;
    }
  });
  showDetails();
  return openDialog({ title: "Nyt spil", content: () => [form] });
}

function levelFields() {
  const note = el("p", { class: "muted", "aria-live": "polite" }, LEVEL_NOTES[lastLevel()]);
  const levels = choices("Niveau", "level", lastLevel(), LEVEL_NAMES);
  levels.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) fill(note, LEVEL_NOTES[target.value]);
  });
  return [levels, note];
}

function friendFields() {
  return [nameField("Dit navn", "name", rememberedName(), true), hintsSwitch()];
}

function pairFields() {
  const names = [
    nameField("Spiller 1", "name", rememberedName()),
    nameField("Spiller 2", "other", ""),
  ];
  return [el("div", { class: "pair" }, names), hintsSwitch()];
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 */
function nameField(label, name, value, required = false) {
  const attributes = {
    class: "input",
    name,
    value,
    required,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
  };
  return el("label", { class: "field" }, label, el("input", attributes));
}

const hintsSwitch = () => switchField("Begge må bruge Tip", "hints", false);

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} checked
 */
function switchField(label, name, checked) {
  return el("label", { class: "switch" }, el("input", { type: "checkbox", name, checked }), label);
}
