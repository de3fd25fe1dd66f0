/** The way to "Øv dig", for a player who has something to practise. */

import { get } from "../common/api.js";
import { plural } from "../common/danish.js";
import { byId, fill } from "../common/dom.js";

export async function loadPractice() {
  // The list of games does not depend on this, and a busy server turns it away.
  const practice = await get("/api/practice").catch(() => null);
  if (!practice) return;
  const { due, games_waiting } = practice;
  const waiting = plural(due, "overset træk venter", "oversete træk venter");
  fill(byId("practice-text"), due > 0 ? waiting : "Overså du et godt træk?");
  byId("practice").hidden = due + games_waiting === 0;
}
