/** The page of rules. */

import { byId } from "../common/dom.js";
import { demonstrate } from "./first-game.js";

byId("demonstrate").onclick = () => demonstrate();

// A game's page names itself in its link to the rules.
const game = new URLSearchParams(location.search).get("spil");
if (game) {
  for (const link of [byId("back"), byId("play")]) {
    link.setAttribute("href", `/backword/${encodeURIComponent(game)}`);
    link.textContent = "Tilbage til spillet";
    link.hidden = false;
  }
}
