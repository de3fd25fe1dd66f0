/** The buttons around the board: what they show, and what they do. */

import { chooseExchange, squareName } from "../board/index.js";
import { gameRequest } from "../common/api.js";
import { ORDKAMP_PATIENCE_DAYS } from "../common/constants.js";
import { startRematch } from "../common/create-game.js";
import { plural } from "../common/danish.js";
import { confirmDialog, openDialog } from "../common/dialog.js";
import { byId, el, fill, icon, setAttribute } from "../common/dom.js";
import { announce, showError, toast } from "../common/notify.js";
import { nameOf, subject } from "../common/ordkamp-texts.js";
import { isLoopback, share } from "../common/share.js";
import { recall } from "../common/storage.js";
import { showUnseen } from "./bag.js";
import { showEnding } from "./ending.js";
import { moveList } from "./moves.js";
import { meritText } from "./tip.js";
import { wordlessWarning } from "./wording.js";

/** @import { Game } from "./game.js" */

const REPEATABLE = ["shuffle", "zoom"];

/** @param {Game} game */
export function bindControls(game) {
  const { laying, board } = game;
  let tookBack = false;
  /** @type {Record<string, (repeated: boolean) => unknown>} */
  const actions = {
    play: () => game.play(),
    shuffle(repeated) {
      if (repeated && tookBack) return;
      tookBack = laying.tiles.length > 0;
      if (tookBack) laying.takeBackAll();
      else laying.shuffle();
    },
    exchange: () => exchange(game),
    pass: () => pass(game),
    hint: () => hint(game).catch(showError),
    remind: () => remind(game),
    invitation: () => game.showInvitation(true),
    claim: () => claim(game).catch(showError),
    resign: () => resign(game),
    reveal: () => game.reveal(),
    bag: () => showUnseen(game.view),
    result: () => showEnding(game.view),
    rematch: () => startRematch(game.view),
    keyboard: () => laying.openKeyboard(),
    "show-moves": () => showMoves(game),
    zoom() {
      if (!board.zoom.active) return board.zoom.toSquare(game.zoomTarget());
      laying.stopTyping();
      board.zoom.out();
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    const control = byId(id);
    control.addEventListener("click", ({ detail }) => {
      // The rest of a double click may find another button, or another turn, under the pointer.
      const repeated = detail > 1;
      if (repeated && !REPEATABLE.includes(id)) return;
      if (!control.matches("[aria-disabled=true]")) action(repeated);
      else if (id !== "reveal") game.explainWait();
    });
  }
  byId("review", HTMLAnchorElement).href = `/gennemgang/${game.view.id}`;
}

/**
 * Buttons are disabled by ARIA alone, so that the one just pressed keeps the focus.
 * @param {Game} game
 */
export function showControls(game) {
  const { view, laying, board, canMove, handingOver } = game;
  const laid = laying.tiles.length > 0;
  const over = game.resultShown;
  const mover = view.players[view.to_move];
  const awaitingFriend = view.status === "playing" && mover.kind === "person" && !mover.here;
  const waiting = view.status === "waiting";
  const othersTurn = awaitingFriend || (waiting && !(view.rack && mover.here));
  const typing = laying.offersKeyboard;
  const shown = {
    controls: !over,
    after: over,
    rack: !handingOver,
    reveal: handingOver,
    exchange: !othersTurn,
    pass: !othersTurn,
    hint: view.options.hints && !othersTurn && !waiting,
    invitation: waiting,
    "next-game": othersTurn,
    remind: awaitingFriend,
    claim: awaitingFriend && mover.drop_in === 0,
    resign: view.status === "playing",
    rematch: view.players.every(({ left }) => !left),
    keyboard: typing,
    "show-moves": !(typing && board.zoom.useful),
    "auto-zoom-choice": board.zoom.useful,
  };
  const focused = document.activeElement;
  for (const [id, show] of Object.entries(shown)) byId(id).hidden = !show;
  if (focused?.matches(".controls[hidden] *, .controls [hidden]")) {
    byId(over ? "result" : "play").focus();
  }
  const enabled = {
    shuffle: laying.enabled,
    exchange: canMove,
    pass: canMove,
    hint: canMove,
    play: canMove,
    reveal: game.mayReveal,
  };
  for (const [id, on] of Object.entries(enabled)) setAttribute(byId(id), "aria-disabled", !on);

  // Left alone unless it changes, since a redrawn icon flickers.
  const [symbol, label] = laid ? ["undo", "Fortryd"] : ["shuffle", "Bland"];
  if (byId("shuffle").textContent !== label) fill(byId("shuffle"), icon(symbol), label);
  board.zoom.drawButton(byId("zoom"));
  const preview = game.previewer.result;
  fill(
    byId("play"),
    "Spil",
    preview?.legal && [" ", el("span", { class: "worth" }, `${preview.score} point`)],
  );
  if (handingOver) fill(byId("reveal"), `Jeg er ${nameOf(view, view.to_move)} – vis mine brikker`);
}

/** @param {Game} game */
async function exchange(game) {
  const { view } = game;
  const least = view.rules.exchange_minimum;
  if (view.bag < least) {
    const left = view.bag
      ? `Der er kun ${plural(view.bag, "brik", "brikker")} tilbage.`
      : "Den er tom.";
    return toast(`Du kan kun bytte, når der er mindst ${least} brikker i posen. ${left}`);
  }
  const warning = wordlessWarning(view);
  const letters = await chooseExchange(view.rules, game.laying.letters, {
    warning,
    signal: game.turnEnds,
  });
  if (!letters) return;
  game.laying.takeBackAll();
  await game.send({ type: "exchange", letters }, view);
}

/** @param {Game} game */
async function pass(game) {
  const { view } = game;
  const text = wordlessWarning(view) || "Du beholder dine brikker, og turen går videre.";
  const question = { title: "Vil du melde pas?", text, yes: "Meld pas", signal: game.turnEnds };
  if (!(await confirmDialog(question))) return;
  game.laying.takeBackAll();
  await game.send({ type: "pass" }, view);
}

/** @param {Game} game */
async function resign(game) {
  const { view } = game;
  const seat = view.seat ?? view.to_move;
  const text = `${subject(view, seat)} taber spillet, uanset stillingen.`;
  const question = { title: "Vil du give op?", text, yes: "Giv op", danger: true };
  if (await confirmDialog({ ...question, signal: game.gameEnds })) await game.resign(seat);
}

/** @param {Game} game */
async function hint(game) {
  const { seat, step } = game.view;
  const { tiles, merit } = await gameRequest(game.view, "get", "/hint", { seat });
  if (step !== game.view.step || !game.canMove) return;
  const why = meritText(merit, game.view.rules);
  game.showTip(tiles, why);
  byId("play").focus();
  announce(`Et tip ligger på brættet fra ${squareName(tiles[0])}. ${why}`);
}

/** @param {Game} game */
function remind({ view }) {
  // A host who plays on localhost must not send that address on.
  const origin = isLoopback(location) ? recall("ordkamp.origin", location.origin) : location.origin;
  const message = { text: "Det er din tur i Ordkamp!", url: `${origin}/ordkamp/${view.id}` };
  return share(message, "Påmindelsen er kopieret. Sæt den ind i en besked.");
}

/** @param {Game} game */
async function claim(game) {
  const { view } = game;
  const text = `${subject(view, view.to_move)} har ikke spillet i ${ORDKAMP_PATIENCE_DAYS} dage. Du kan afslutte spillet og vinde det.`;
  const question = { title: "Vil du kræve sejren?", text, yes: "Kræv sejr", signal: game.turnEnds };
  if (await confirmDialog(question)) {
    game.live.offer(
      await gameRequest(view, "post", "/seats/{number}/drop", { number: view.to_move }),
    );
  }
}

/** @param {Game} game */
function showMoves(game) {
  const list = moveList(game.view);
  const scroller = el(
    "div",
    { class: "history-scroll", tabindex: 0, role: "group", "aria-label": "Alle træk" },
    list,
  );
  openDialog({
    title: "Træk",
    content: () => [scroller, document.querySelector(".legend")?.cloneNode(true)],
  });
  scroller.scrollTop = scroller.scrollHeight;
}
