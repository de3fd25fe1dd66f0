/** Nyt spil: which game, and against whom. */

import { challengeAndOpen, opponentPicker } from "../common/challenge.js";
import { openDialog } from "../common/dialog.js";
import { el, fill, icon } from "../common/dom.js";
import { choices } from "../common/form.js";
import { ALL_GAMES, GAMES } from "../common/games.js";

export function openNewGame() {
  let [game] = ALL_GAMES;
  const names = Object.fromEntries(ALL_GAMES.map((each) => [each, GAMES[each].name]));
  const games = choices("Spil", "new-game", game, names);
  const pace = el("p", { class: "muted", "aria-live": "polite" });
  const computer = el("a", { class: "button" }, icon("computer"), "Mod computeren");
  const friend = el("a", { class: "button" }, icon("share"), "Invitér en ven med et link");
  const known = opponentPicker((opponent) => challengeAndOpen(opponent, game));

  function showGame() {
    computer.href = GAMES[game].newGame.computer;
    friend.href = GAMES[game].newGame.friend;
    fill(pace, GAMES[game].pace);
  }

  games.addEventListener("change", ({ target }) => {
    game = /** @type {typeof game} */ (/** @type {HTMLInputElement} */ (target).value);
    showGame();
  });
  showGame();
  return openDialog({ title: "Nyt spil", content: () => [games, computer, friend, known, pace] });
}
