/** The page of rules. */

import { byId } from "../common/dom.js";
import { demonstrate } from "./first-game.js";

byId("demonstrate").onclick = () => demonstrate();
