import type { Level, Player, TableView } from "./types.js";

export interface BestWord {
  word: string;
  score: number;
}

export interface Summary
  extends Pick<TableView, "id" | "game" | "status" | "seats" | "waiting_for" | "winners"> {
  your_turn: boolean;
  players: Pick<Player, "name" | "score" | "kind" | "level">[];
  updated: string;
}

export interface Scored {
  ended: string;
  score: number;
  /** Of this game and the nine before it. */
  average: number;
}

export interface Statistics {
  played: number;
  won: number;
  average: number | null;
  best_word: BestWord | null;
  levels: { level: Level | "people"; won: number; drawn: number; lost: number }[];
  scores: Scored[];
}
