/**
 * What the tab's history holds of a review, so that Back, Forward and reload find it again:
 * the turn in the address, and the followed seat and an uploaded file in the entry's state.
 */

import { byId } from "../common/dom.js";

/** The chooser and an uploaded review are one document, which shows what its entry holds. */
export function followHistory() {
  addEventListener("popstate", () => location.reload());
  // Followed as a link, it would add an entry that holds nothing.
  document.querySelector(".skip-link")?.addEventListener("click", (event) => {
    event.preventDefault();
    Object.assign(byId("main"), { tabIndex: -1 }).focus();
  });
}

/** @returns {ArrayBuffer | undefined} */
export const keptFile = () => history.state?.file;

/** @returns {number | undefined} */
export const keptSeat = () => history.state?.seat;

export const keptStep = () => Number.parseInt(location.hash.slice(1), 10) || 0;

/**
 * Gives an uploaded review an entry of its own, after the chooser's.
 * @param {ArrayBuffer} file
 */
export function keepFile(file) {
  history.pushState({ file }, "", "#0");
}

/**
 * @param {number} step
 * @param {number} seat
 */
export function keepPlace(step, seat) {
  try {
    history.replaceState({ ...history.state, seat }, "", `#${step}`);
  } catch (error) {
    // Safari refuses as many changes as a long drag along the chart makes.
    if (!(error instanceof DOMException)) throw error;
  }
}
