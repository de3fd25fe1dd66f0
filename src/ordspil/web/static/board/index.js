/**
 * The board's API. Screens import from here and from no other script in this folder.
 *
 * `Board` draws a position. `Laying` adds a rack to it, and lets a player lay out a move.
 * Neither knows the rules of play, or talks to the server.
 */

export { Board } from "./board.js";
export { chooseExchange } from "./exchange.js";
export { Laying } from "./laying.js";
export { boardPicture } from "./picture.js";
export { signature, squareName, tileName, withTiles } from "./position.js";
