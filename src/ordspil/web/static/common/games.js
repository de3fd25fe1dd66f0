/** What the shared pages know about each game. The type check asks for an entry for every game. */

import { BACKWORD_DEFAULTS, GAME_LABELS } from "./constants.js";
import { el, icon } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @import { NewSeat } from "./types.js" */
/** @typedef {import("./types.js").View["game"]} GameName */
/** @template {GameName} Game @typedef {Extract<import("./types.js").View, {game: Game}>["options"]} Options */

/**
 * @template {GameName} Game
 * @typedef {object} GameEntry
 * @property {string} name
 * @property {string} icon From icons.svg.
 * @property {string} home The game's front page.
 * @property {string} colour A colour in tokens.css that has a `-soft` variant.
 * @property {{computer: string, friend: string}} newGame Where such a game is set up.
 * @property {string} pace Whether people must be there at the same time.
 * @property {string} forfeit What happens when the player leaves a game with others.
 * @property {boolean} headStart Whether the inviter may move before the guest arrives.
 * @property {boolean} hasReview
 * @property {(level: string) => NewSeat[]} chooseComputers Remembers a level, and gives its seats.
 * @property {() => Partial<Options<Game>>} rememberedOptions What the player last chose.
 * @property {(options: Options<Game>) => string[]} describeOptions
 */

/** @type {{[Game in GameName]: GameEntry<Game>}} */
export const GAMES = {
  ordkamp: {
    ...GAME_LABELS.ordkamp,
    colour: "honey",
    newGame: { computer: "/?nyt", friend: "/?nyt=ven" },
    pace: "I kan spille med det samme eller over flere dage.",
    forfeit: "Din modstander vinder.",
    headStart: true,
    hasReview: true,
    chooseComputers(level) {
      remember("ordkamp.level", level);
      return [{ kind: "computer", level }];
    },
    rememberedOptions: () => ({
      board: recall("ordkamp.board", "standard"),
      letter_words: recall("ordkamp.letter-words", false),
    }),
    describeOptions({ hints, board, letter_words }) {
      return [
        ...(board === "random" ? ["Tilfældigt bræt"] : []),
        ...(letter_words ? ["Bogstavord som TV og PC tæller"] : []),
        `Tip er slået ${hints ? "til" : "fra"}`,
      ];
    },
  },
  backword: {
    ...GAME_LABELS.backword,
    colour: "accent",
    newGame: { computer: "/backword", friend: "/backword?nyt=ven" },
    pace: "I skal være ved skærmen på samme tid.",
    forfeit: "En computer overtager din plads.",
    headStart: false,
    hasReview: false,
    chooseComputers(level) {
      const alone = { opponents: 2, ...recall("backword-alone", {}), level };
      remember("backword-alone", alone);
      return Array(alone.opponents).fill({ kind: "computer", level });
    },
    rememberedOptions: () => ({
      paced: true,
      ...recall("backword-options", {}),
      youngest: BACKWORD_DEFAULTS.youngest,
    }),
    describeOptions({ hand_size, direction, spelling_help, any_word, seconds, paced, hints }) {
      const help = spelling_help ? "Med stavehjælp" : "Uden stavehjælp";
      const untimed = paced ? "Kortene vendes af sig selv" : "Ingen tidsgrænse";
      return [
        `${hand_size} kort på hånden`,
        direction === "backward" ? "Vendes bagfra" : "Vendes forfra",
        any_word ? "Alle ord tæller" : help,
        seconds === null ? untimed : `${seconds.toLocaleString("da")} sek. pr. bogstav`,
        ...(hints ? [] : ["Uden tip"]),
      ];
    },
  },
};

export const ALL_GAMES = /** @type {GameName[]} */ (Object.keys(GAMES));

/**
 * The options of a table or an invitation, in words.
 * @template {GameName} Game
 * @param {{game: Game, options: Options<Game>}} table
 */
export const describeOptions = ({ game, options }) => GAMES[game].describeOptions(options);

/** @param {{game: GameName, id: string}} table */
export const gamePage = ({ game, id }) => `/${game}/${id}`;

/**
 * The game's icon on its colour.
 * @param {GameName} game
 */
export function emblem(game) {
  const { colour, icon: name } = GAMES[game];
  const element = el("span", { class: "emblem" }, icon(name));
  element.style.color = `var(--${colour})`;
  element.style.background = `var(--${colour}-soft)`;
  return element;
}
