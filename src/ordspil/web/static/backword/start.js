/** The front page: three ways to play, the options, and the games that are under way. */

import { get } from "../common/api.js";
import { challengeAndOpen, opponentPicker } from "../common/challenge.js";
import { BACKWORD_DEFAULTS, BACKWORD_MAX_SEATS } from "../common/constants.js";
import { startGame } from "../common/create-game.js";
import { listOf } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, byId, el, fill, icon } from "../common/dom.js";
import { nameForm } from "../common/form.js";
import { GAMES } from "../common/games.js";
import { whoAmI } from "../common/me.js";
import { showError } from "../common/notify.js";
import { rungStepper } from "../common/rung-picker.js";
import { rungOf } from "../common/rungs.js";
import { recall, remember, rememberedName, rememberName } from "../common/storage.js";
import { demonstrate } from "./first-game.js";
import { offerClock, onChoice, optionsForm, setValues } from "./forms.js";
import { Names } from "./names.js";
import { askForPlayers } from "./one-screen.js";

const GUESTS = BACKWORD_MAX_SEATS - 1;
const GAMES_LISTED = 3;

const recallSettings = () =>
  /** @type {import("../common/types.js").BackwordOptions} */ ({
    ...BACKWORD_DEFAULTS,
    ...GAMES.backword.rememberedOptions(),
  });
const recallAlone = () => ({ level: "medium", opponents: 2, ...recall("backword-alone", {}) });

let settings = recallSettings();
let alone = recallAlone();

/**
 * @param {import("../common/types.js").NewSeat[]} seats
 * @param {number} [youngest]
 */
function create(seats, youngest = 0) {
  return startGame({ game: "backword", seats, options: { ...settings, youngest } });
}

function playAlone() {
  create([{ kind: "here" }, ...GAMES.backword.chooseComputers(alone.level)]).catch(showError);
}

/** @param {Partial<typeof alone>} change */
function chooseAlone(change) {
  remember("backword-alone", Object.assign(alone, change));
  showAlone();
}

function showAlone() {
  setValues(choices, { ...alone, level: rungOf("backword", alone.level).menu_level });
  stepper.show(alone.level);
}

function showRemembered() {
  [settings, alone] = [recallSettings(), recallAlone()];
  // A first game is offered only Let, Mellem and Svær.
  stepper.element.hidden = recall("backword-alone", null) === null;
  showAlone();
  describeSettings();
}

function invite() {
  const form = nameForm("Dit navn", rememberedName(), "Opret bordet", async (name) => {
    await create([{ kind: "here", name }, ...Array(GUESTS).fill({ kind: "invite" })]);
    rememberName(name);
  });
  const known = opponentPicker((opponent) => challengeAndOpen(opponent, "backword"));
  openDialog({ title: "Invitér venner", content: () => [known, form] });
}

function changeOptions() {
  const form = optionsForm();
  setValues(form, settings);
  onChoice(form, chooseSettings);
  openDialog({
    title: "Indstillinger",
    content: (close) => [form, dialogActions(button("Færdig", () => close(), "primary"))],
  });
}

/** @param {Partial<typeof settings>} change */
function chooseSettings(change) {
  remember("backword-options", Object.assign(settings, change));
  describeSettings();
}

function describeSettings() {
  offerClock(byId("use-clock"), settings, chooseSettings);
  byId("settings").textContent = GAMES.backword.describeOptions(settings).join(" · ");
}

async function listGames() {
  // The list is a convenience: the page works without it.
  const list = await get("/api/games", {
    game: "backword",
    over: false,
    limit: GAMES_LISTED,
  }).catch(() => null);
  const links = (list?.games ?? []).map((game) => {
    const names = new Names(game);
    const players = game.players.flatMap(({ kind, score }, seat) => {
      if (kind === "open") return [];
      return game.status === "waiting" ? names.label(seat) : `${names.label(seat)} (${score})`;
    });
    const state = game.status === "waiting" ? "Ikke begyndt" : game.your_turn && "Din tur";
    return el(
      "a",
      { class: "button", href: `/backword/${game.id}` },
      el("span", {}, listOf(players)),
      state && el("span", { class: "badge" }, state),
      icon("right"),
    );
  });
  fill(byId("games"), links);
  byId("under-way").hidden = byId("resume").hidden = links.length === 0;
  byId("resume").setAttribute("href", links.length === 1 ? links[0].href : "#under-way");
}

const choices = byId("alone-choices");
const stepper = rungStepper("backword", (level) => chooseAlone({ level }));
choices.firstElementChild?.after(stepper.element);
onChoice(choices, chooseAlone);
byId("play-alone").onclick = playAlone;
byId("play-here").onclick = () => askForPlayers(create);
byId("play-apart").onclick = invite;
byId("demonstrate").onclick = () => demonstrate();
byId("open-options").onclick = changeOptions;
// The Back button may bring the page back as it was left, without the game that it started.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  showRemembered();
  listGames();
});
showRemembered();
listGames();
// Another of the player's devices may have changed them.
whoAmI().then(() => {
  showRemembered();
  if (new URLSearchParams(location.search).get("nyt") === "ven") invite();
}, showError);
