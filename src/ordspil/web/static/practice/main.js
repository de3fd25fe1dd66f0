/** "Øv dig": has the player's latest games searched, and shows how many missed moves wait. */

import { ApiError, post, withRetries } from "../common/api.js";
import { plural } from "../common/danish.js";
import { byId, fill } from "../common/dom.js";
import { standing } from "./card-wording.js";

/** @import { PracticeView } from "../common/types.js" */

const POLL_MS = 2000;
/** A page that is left open stops asking, even if a review never comes. */
const MOST_POLLS = 150;

let polls = 0;
let timer = 0;

async function collect() {
  try {
    const practice = await withRetries(() => post("/api/practice/collect"));
    const goesOn = practice.games_waiting > 0 && ++polls < MOST_POLLS;
    draw(practice, goesOn);
    clearTimeout(timer);
    if (goesOn) timer = setTimeout(() => document.hidden || collect(), POLL_MS);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    fill(byId("cards-text"), error.message);
  }
}

/**
 * @param {PracticeView} practice
 * @param {boolean} isSearching
 */
function draw(practice, isSearching) {
  const { due, found, games_waiting } = practice;
  const [title, text] = standing(practice);
  // Unchanged text is left alone, or a screen reader would say it at every poll.
  if (byId("cards-title").textContent !== title) {
    fill(byId("cards-title"), title);
    fill(byId("cards-text"), text);
  }
  byId("start").hidden = due === 0;
  byId("play").hidden = due + games_waiting > 0;
  byId("searching").hidden = !isSearching;
  fill(byId("games-left"), `${plural(games_waiting, "spil", "spil")} tilbage at se igennem`);
  fill(byId("found"), found > 0 && `${plural(found, "træk", "træk")} fundet i alt`);
  byId("main").dataset.ready = "";
}

function begin() {
  polls = 0;
  if (!document.hidden) collect();
}

document.addEventListener("visibilitychange", begin);
begin();
