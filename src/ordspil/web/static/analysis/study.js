/** The analysis board: a line of positions, one of them shown, and what can be done from it. */

import { Board, chooseExchange } from "../board/index.js";
import { ApiError, post } from "../common/api.js";
import { byId, setAttribute } from "../common/dom.js";
import { announce, showError, toast } from "../common/notify.js";
import { copyText, share } from "../common/share.js";
import { addressOf, studyOf } from "./address.js";
import { askForDraw, offerChoices } from "./choices.js";
import { Ending } from "./ending.js";
import { MoveList } from "./move-list.js";
import { drawLine, drawNotes, drawScores } from "./standing.js";
import { Trial } from "./trial.js";
import { moveName, playerAt } from "./wording.js";

/** @import { Line, LineTurn, Tile, WrittenMove } from "../common/types.js" */
/** @import { Choice } from "./choices.js" */

/**
 * @typedef {object} Navigation
 * @property {(line: Line, shown: number, how?: {replace: boolean}) => void} show
 * @property {(line: Line, shown: number) => void} edit
 * @property {() => void} leave
 */

export class StudyScreen {
  #shown = 0;
  #polite = true;
  #isSending = false;
  #line;
  #navigation;
  #board;
  #trial;
  #moves = new MoveList((move) => this.#trial.toggle(move));
  #ending = new Ending((line) => this.#layOut(line));

  /**
   * @param {Line} line
   * @param {Navigation} navigation
   */
  constructor(line, navigation) {
    this.#line = line;
    this.#navigation = navigation;
    this.#board = new Board(byId("board"), line.rules);
    this.#trial = new Trial(this.#board, {
      onRated: (notation) => this.#moves.mark(notation),
      onSubmit: () => this.#playTrial(),
    });
    const { zoom } = this.#board;
    zoom.onChange = () => zoom.drawButton(byId("zoom"));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      back: () => this.#goTo(this.#shown - 1),
      forward: () => this.#goTo(this.#shown + 1),
      play: () => this.#playTrial(),
      share: () => this.#share(),
      more: () => offerChoices(this.#choices()),
      zoom: () => (zoom.active ? zoom.out() : zoom.toSquare(this.#board.current)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  }

  /**
   * @param {Line} line
   * @param {number} shown
   */
  show(line, shown) {
    this.#line = line;
    this.#shown = shown;
    const focused = document.activeElement;
    const position = this.#position;
    const { cgp, board, move, rack, bag, over } = position;
    const about = { cgp, polite: this.#polite };
    const hasMoves = !over && rack !== "";
    this.#board.setRules(line.rules);
    this.#board.show(board, move?.tiles);
    this.#trial.start(hasMoves ? rack : "", about);
    byId("hand").hidden = !hasMoves;
    drawScores(position, shown);
    drawLine(line, shown, (turn) => this.#goTo(turn));
    drawNotes(position, shown, {
      draw: () => this.#draw("").catch(showError),
      choose: () => this.#chooseRack(),
    });
    this.#ending.show(hasMoves && bag === 0 ? { ...about, turn: shown } : null);
    this.#moves.show(hasMoves ? position : null, this.#polite);
    setAttribute(byId("back"), "aria-disabled", shown === 0);
    setAttribute(byId("forward"), "aria-disabled", shown === line.positions.length - 1);
    // What had the focus may have gone with the last position.
    if (focused instanceof HTMLElement && focused !== document.body && !hasFocus()) {
      if (this.#board.frame.contains(focused)) this.#board.focus(this.#board.current);
      else byId("back").focus({ preventScroll: true });
    }
    if (move) announce(`${playerAt(shown - 1)}: ${moveName(move)}, ${move.score} point.`);
  }

  get #position() {
    return this.#line.positions[this.#shown];
  }

  /** @param {number} turn */
  #goTo(turn) {
    if (this.#line.positions[turn]) this.#navigation.show(this.#line, turn, { replace: true });
  }

  #playTrial() {
    const { move } = this.#trial;
    if (move) this.#play(move);
    else if (this.#position.rack && !this.#position.over) {
      toast("Vælg et træk på listen, eller læg selv et ord.");
    }
  }

  /** @param {string | Tile[]} move */
  async #play(move) {
    // The move that the line already has next keeps what follows it.
    const next = this.#line.positions[this.#shown + 1];
    if (next?.move?.notation === move) return this.#goTo(this.#shown + 1);
    try {
      await this.#continue(this.#shown, [{ move, drawn: "" }]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 422) this.#trial.refuse(error.message);
      else showError(error);
    }
  }

  /** @param {WrittenMove[]} moves */
  #layOut(moves) {
    const turns = moves.map(({ notation }) => ({ move: notation, drawn: "" }));
    this.#continue(this.#shown, turns).catch(showError);
  }

  /**
   * Puts turns in place of all but the first few, and shows the first of the new ones.
   * @param {number} kept
   * @param {LineTurn[]} turns
   */
  #continue(kept, turns) {
    const { cgp, turns: earlier } = studyOf(this.#line, kept);
    const body = { cgp, turns: [...earlier.slice(0, kept), ...turns] };
    return this.#change(() => post("/api/analysis/line", { body }), kept + 1);
  }

  /**
   * A second press is ignored, and so is a reply that comes after the reader has moved on.
   * @param {() => Promise<Line>} send
   * @param {number} shown
   */
  async #change(send, shown) {
    if (this.#isSending) return;
    const address = location.href;
    this.#isSending = true;
    try {
      const line = await send();
      if (address === location.href && !byId("study").hidden) this.#navigation.show(line, shown);
    } finally {
      this.#isSending = false;
    }
  }

  /**
   * Gives the mover these tiles from the bag, and random ones for the rest.
   * @param {string} drawn
   */
  #draw(drawn) {
    const { cgp, move, board, other_rack, scores } = this.#position;
    if (move) return this.#continue(this.#shown - 1, [{ move: move.notation, drawn }]);
    const body = { cgp, board, racks: [drawn, other_rack], scores, fill: true };
    const send = async () =>
      post("/api/analysis/line", { body: await post("/api/analysis/setup", { body }) });
    return this.#change(send, 0);
  }

  #chooseRack() {
    askForDraw(this.#position.drawn, (letters) => this.#draw(letters));
  }

  async #exchange() {
    const letters = await chooseExchange(this.#line.rules, [...this.#position.rack]);
    if (letters) this.#play(`-${letters}`);
  }

  #share() {
    const url = location.origin + addressOf(studyOf(this.#line, this.#shown));
    share({ text: "", url }, "Linket er kopieret.");
  }

  #choices() {
    const { cgp, over, rack } = this.#position;
    /** @type {Choice[]} */
    const turns = [
      ["swap", "Byt brikker", () => this.#exchange()],
      ["pass", "Meld pas", () => this.#play("-")],
    ];
    /** @type {Choice[]} */
    const others = [
      ["pencil", "Ret stillingen", () => this.#navigation.edit(this.#line, this.#shown)],
      ["plus", "Ny stilling", () => this.#navigation.leave()],
      ["copy", "Kopiér som CGP", () => copyText(cgp, "Stillingen er kopieret.")],
      ["warning", this.#polite ? "Vis grove ord" : "Skjul grove ord", () => this.#togglePolite()],
    ];
    return over || !rack ? others : [...turns, ...others];
  }

  #togglePolite() {
    this.#polite = !this.#polite;
    this.show(this.#line, this.#shown);
  }
}

function hasFocus() {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused.offsetParent !== null;
}
