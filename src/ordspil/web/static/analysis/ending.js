/** Solving an ending, and what came of it. */

import { ApiError, post } from "../common/api.js";
import { button, byId, el, fill, setAttribute } from "../common/dom.js";
import { announce } from "../common/notify.js";
import { Questions } from "./questions.js";
import { endingResult, moveName } from "./wording.js";

/** @import { SolvedEnding, WrittenMove } from "../common/types.js" */

/** @typedef {{cgp: string, polite: boolean, turn: number}} Task */

export class Ending {
  #panel = byId("ending");
  #questions = new Questions();
  /** @type {Map<string, SolvedEnding>} */
  #solved = new Map();
  #onLine;

  /** @param {(line: WrittenMove[]) => void} onLine Plays a line on the board. */
  constructor(onLine) {
    this.#onLine = onLine;
  }

  /** @param {Task | null} task Null unless the position is an ending. */
  show(task) {
    this.#questions.drop();
    this.#panel.hidden = !task;
    if (!task) return;
    const solved = this.#solved.get(JSON.stringify(task));
    if (solved) this.#showSolved(solved, task);
    else this.#offer(task);
  }

  /**
   * @param {Task} task
   * @param {string} [problem]
   */
  #offer(task, problem) {
    const solve = button("Løs slutspillet", () => this.#solve(task, solve), "small");
    fill(this.#panel, solve, problem && el("p", { class: "error" }, problem));
  }

  /**
   * @param {Task} task
   * @param {HTMLElement} control
   */
  async #solve(task, control) {
    if (control.hasAttribute("aria-disabled")) return;
    setAttribute(control, "aria-disabled", true);
    fill(control, "Regner", el("span", { class: "thinking" }));
    const body = { cgp: task.cgp, polite: task.polite };
    try {
      const solved = await this.#questions.ask(() => post("/api/analysis/ending", { body }));
      if (!solved) return;
      this.#solved.set(JSON.stringify(task), solved);
      this.#showSolved(solved, task);
      announce(endingResult(solved, task.turn));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#offer(task, error.message);
      announce(error.message);
    }
    if (document.activeElement === document.body) this.#panel.querySelector("button")?.focus();
  }

  /**
   * @param {SolvedEnding} solved
   * @param {Task} task
   */
  #showSolved(solved, { turn }) {
    const moves = solved.line.map((move) =>
      move.word ? `${moveName(move)} ${move.score}` : "Pas",
    );
    fill(
      this.#panel,
      el("p", {}, el("strong", {}, endingResult(solved, turn))),
      el("p", { class: "muted" }, moves.join(" · ")),
      button("Vis trækkene på brættet", () => this.#onLine(solved.line), "small"),
    );
  }
}
