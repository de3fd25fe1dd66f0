/** The puzzle's screen: an exercise, with a result to share. */

import { withRetries } from "../common/api.js";
import { byId, fill, icon, setAttribute } from "../common/dom.js";
import { whoAmI } from "../common/me.js";
import { pause } from "../common/motion.js";
import { Exercise, onPress } from "../exercise/exercise.js";
import { log, logTitle, shareResult, shownTries, showResult, showTries } from "./panels.js";
import { anotherAfter } from "./sources.js";
import { heading, situation } from "./wording.js";

/** @import { Tile } from "../common/types.js" */
/** @import { Puzzle, Source } from "./sources.js" */

export class PuzzleScreen {
  #midnight = 0;

  /**
   * @param {Source} source
   * @param {Puzzle} puzzle
   */
  constructor(source, puzzle) {
    this.source = source;
    this.puzzle = puzzle;
    this.exercise = new Exercise(sceneOf(puzzle), {
      send: (tiles) => this.#send(tiles),
      reload: () => this.#refresh(),
    });
    onPress({
      "show-tries": () => showTries(this.puzzle, this.exercise.layAgain),
      result: () => showResult(this.puzzle),
      share: () => shareResult(this.puzzle),
    });
    // A phone stops timers in the background, and another tab may have used a try.
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
    this.#show(puzzle);
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    this.puzzle = puzzle;
    this.exercise.show(sceneOf(puzzle));
    const [title, subtitle] = heading(puzzle);
    document.title = `${title} · Ordspil`;
    fill(byId("title"), title);
    fill(byId("subtitle"), subtitle);
    fill(byId("log-title"), logTitle(puzzle));
    fill(byId("log"), log(puzzle, this.exercise.layAgain));
    const [symbol, label] = puzzle.tries.length > 0 ? ["list", "Forsøg"] : ["info", "Hjælp"];
    fill(byId("show-tries"), icon(symbol), label);
    setAttribute(byId("another"), "href", anotherAfter(puzzle));
    clearTimeout(this.#midnight);
    if (!("seconds_left" in puzzle)) return;
    this.#midnight = setTimeout(() => this.#refresh(), (puzzle.seconds_left + 1) * 1000);
  }

  /** @param {Tile[]} tiles */
  async #send(tiles) {
    const shown = this.puzzle;
    await whoAmI();
    const puzzle = await withRetries(() => this.source.attempt(shown, tiles));
    this.exercise.showOutcome(() => this.#show(puzzle), "result");
    if (!puzzle.answer) return;
    await pause(1400);
    if (!document.querySelector("dialog[open]")) showResult(puzzle);
  }

  async #refresh() {
    const puzzle = await withRetries(this.source.load).catch(() => null);
    const { day, tries } = this.puzzle;
    if (puzzle && (puzzle.day !== day || puzzle.tries.length > tries.length)) this.#show(puzzle);
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {import("../exercise/exercise.js").Scene}
 */
function sceneOf(puzzle) {
  return {
    position: puzzle,
    key: `puzzle.${puzzle.day ?? location.pathname}`,
    tries: shownTries(puzzle),
    move: puzzle.solved ? puzzle.tries.at(-1) : puzzle.answer,
    status: situation(puzzle),
  };
}
