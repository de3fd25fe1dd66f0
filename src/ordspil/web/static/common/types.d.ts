/** What the server says about a table, whichever game is played at it. */

export type Level = "easy" | "medium" | "hard" | "master";

export interface Player {
  name: string;
  score: number;
  kind: "person" | "computer" | "open";
  level: Level | null;
  here: boolean;
  away: boolean;
  stand_in: boolean;
  left: boolean;
  drop_in: number | null;
}

export interface TableView {
  id: string;
  game: "ordkamp" | "backword";
  status: "waiting" | "playing" | "over";
  step: number;
  version: number;
  seat: number | null;
  seats: number[];
  host: boolean;
  invite: string | null;
  invite_url: string | null;
  waiting_for: number[];
  winners: number[];
  seconds_left: number | null;
  rematch: string | null;
  players: Player[];
}
