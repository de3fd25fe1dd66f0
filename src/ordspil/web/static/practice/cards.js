/** Opens the missed move that is due next. With none, the page "Øv dig" says why. */

import { ApiError, get, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { CardScreen, leave } from "./card-screen.js";

try {
  const { card, due } = await withRetries(() => get("/api/practice"));
  if (card) new CardScreen(card, due);
  else leave();
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  fill(byId("waiting"), error.message);
}
