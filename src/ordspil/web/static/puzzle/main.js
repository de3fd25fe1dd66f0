/** Opens today's puzzle. */

import { ApiError, get, persist } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { Screen } from "./screen.js";

try {
  new Screen(await persist(() => get("/api/puzzle")));
  byId("main").dataset.ready = "";
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  fill(byId("waiting"), error.message);
}
