import type { BoardRules, Placed } from "../common/ordkamp-types.js";

export interface Move {
  tiles: Placed[];
  /** The main word first. */
  words: { word: string; score: number }[];
  score: number;
}

export interface Try extends Move {
  rank: number;
  shared_squares: number;
}

export interface Puzzle {
  day: string;
  seconds_left: number;
  rules: BoardRules;
  board: string[];
  rack: string;
  target: number;
  moves: number;
  max_tries: number;
  tries: Try[];
  solved: boolean;
  /** Null until it is found or the tries are spent. */
  answer: Move | null;
  streak: number;
  best_streak: number;
  week: { day: string; solved: boolean | null }[];
}
