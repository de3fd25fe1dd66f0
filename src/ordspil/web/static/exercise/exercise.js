/** The screen of exercise.html: a board and a rack, on which a player has a few tries at one move. */

import { Board, Laying, signature, squareName, withTiles } from "../board/index.js";
import { ApiError } from "../common/api.js";
import { listOf } from "../common/danish.js";
import { byId, el, fill, setAttribute } from "../common/dom.js";
import { refusalWithSuggestion } from "../common/look-up.js";
import { announce, toast } from "../common/notify.js";
import { showWords } from "../common/word-card.js";
import { trySlots } from "./tries.js";

/** @import { Ruleset, Tile } from "../common/types.js" */
/** @import { ShownTry } from "./tries.js" */

/**
 * @typedef {object} Scene
 * @property {{rules: Ruleset, board: string[], rack: string, max_tries: number}} position
 * @property {string} key Laid tiles are kept under it over a reload.
 * @property {ShownTry[]} tries
 * @property {{tiles: Tile[], score: number} | null | undefined} move Once it is shown, the exercise is over.
 * @property {[string, string]} status Two short lines.
 */

/**
 * @typedef {object} Handlers
 * @property {(tiles: Tile[]) => Promise<unknown>} send Makes a try, and shows what came of it.
 * @property {() => Promise<unknown>} reload The server has moved on from what is shown.
 */

const OUTDATED = [404, 409];

export class Exercise {
  #sending = false;
  /**
   * Why some tiles were refused. It is shown for as long as they lie as they did.
   * @type {{tiles: string, shown: import("../common/dom.js").Child[]} | null}
   */
  #refusal = null;
  #scene;
  #handlers;

  /**
   * @param {Scene} scene
   * @param {Handlers} handlers
   */
  constructor(scene, handlers) {
    this.#scene = scene;
    this.#handlers = handlers;
    this.board = new Board(byId("board"), scene.position.rules);
    this.laying = new Laying({
      board: this.board,
      rack: byId("rack"),
      onChange: () => this.#drawControls(),
      onSubmit: () => this.#submit(),
      onWords: showWords,
    });
    const { zoom } = this.board;
    zoom.onChange = () => this.#drawControls();
    onPress({
      play: () => this.#submit(),
      shuffle: () => this.laying.shuffle(),
      "take-back": () => this.laying.takeBackAll(),
      keyboard: () => this.laying.openKeyboard(),
      zoom: () => (zoom.active ? zoom.out() : zoom.toSquare(this.board.current)),
    });
    byId("main").dataset.ready = "";
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#refusal = null;
    const { board, laying } = this;
    const { position, move, tries, key } = scene;
    const tiles = move?.tiles ?? [];
    board.setRules(position.rules);
    board.show(withTiles(position.board, tiles), tiles);
    laying.enabled = !move;
    laying.setRack(rackAfter(position.rack, tiles), move ? null : key);
    board.showPoints(tiles, move?.score);
    fill(byId("slots"), trySlots(tries, position.max_tries, !move));
    byId("controls").hidden = Boolean(move);
    byId("after").hidden = !move;
  }

  /**
   * Clears the board of laid tiles, and tells what has come of the player's last step.
   * @param {() => void} redraw Calls `show`.
   * @param {string} nextId The button that takes the focus if the controls have gone.
   */
  showOutcome(redraw, nextId) {
    const onButton = byId("controls").contains(document.activeElement);
    const triesBefore = this.#scene.tries.length;
    this.laying.takeBackAll();
    redraw();
    const { status, tries, move } = this.#scene;
    announce(status.join(" "));
    if (tries.length > triesBefore) byId("slots").children[tries.length - 1].classList.add("fresh");
    if (!move) return;
    if (onButton) byId(nextId).focus();
    this.board.land(move.tiles);
  }

  /** @param {Tile[]} tiles */
  layAgain = (tiles) => {
    this.laying.layMove(tiles);
    announce(`Forsøget ligger på ${listOf(tiles.map(squareName))}.`);
  };

  /**
   * Runs one request at a time, so that a second press does nothing. Shows why one is refused.
   * @param {() => Promise<unknown>} request
   */
  async run(request) {
    if (this.#sending) return;
    const { tiles } = this.laying;
    this.#sending = true;
    try {
      await request();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!OUTDATED.includes(error.status))
        return this.#refuse(tiles, error.message, error.details);
      toast(error.message);
      await this.#handlers.reload();
    } finally {
      this.#sending = false;
    }
  }

  #drawControls() {
    const { laying } = this;
    if (this.#refusal?.tiles !== signature(laying.tiles)) this.#refusal = null;
    const [headline, detail] = this.#scene.status;
    byId("status").className = this.#refusal ? "illegal" : "";
    fill(byId("status"), this.#refusal?.shown ?? [el("strong", {}, headline), el("br"), detail]);
    setAttribute(byId("take-back"), "aria-disabled", laying.tiles.length === 0);
    byId("keyboard").hidden = !laying.offersKeyboard;
    this.board.zoom.drawButton(byId("zoom"));
  }

  #submit() {
    const { tiles } = this.laying;
    const { tries, move } = this.#scene;
    if (this.#sending || move) return;
    if (tiles.length === 0) return toast("Læg dit ord på brættet først.");
    if (tries.some((earlier) => signature(earlier.tiles) === signature(tiles))) {
      return this.#refuse(tiles, "Det træk har du allerede prøvet.");
    }
    this.run(() => this.#handlers.send(tiles));
  }

  /**
   * @param {Tile[]} tiles
   * @param {string} message
   * @param {Record<string, unknown>} [details]
   */
  #refuse(tiles, message, details = {}) {
    const shown = refusalWithSuggestion({ message, details });
    this.#refusal = { tiles: signature(tiles), shown };
    this.#drawControls();
    announce(message);
    this.board.shakeLaid();
  }
}

/** @param {Record<string, () => unknown>} actions By the ids of their buttons. */
export function onPress(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/**
 * @param {string} rack
 * @param {Tile[]} tiles One in lower case is a blank.
 */
function rackAfter(rack, tiles) {
  const used = tiles.map(([, , letter]) => (letter === letter.toUpperCase() ? letter : "?"));
  return used.reduce((left, letter) => left.replace(letter, ""), rack);
}
