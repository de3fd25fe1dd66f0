/** Opens today's puzzle. */

import { ApiError, get, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { PuzzleScreen } from "./screen.js";

try {
  new PuzzleScreen(await withRetries(() => get("/api/puzzle")));
  byId("main").dataset.ready = "";
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  fill(byId("waiting"), error.message);
}
