/** What each route takes and gives, worked out from the generated types for api.js. */

import type { components, Hint, paths, View } from "./schema.js";

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** The routes that have a method. */
export type Route<M extends Method> = {
  [R in keyof paths]: paths[R][M] extends { responses: unknown } ? R : never;
}[keyof paths];

type Operation<M extends Method, R> = R extends keyof paths ? paths[R][M] : never;
type Json<T> = { content: { "application/json": T } };
type OrNull<T> = { [Name in keyof T]: T[Name] | null };
type Present<T> = [NonNullable<T>] extends [never] ? unknown : NonNullable<T>;

/** A route's path and query parameters, and its body, in one object. */
export type Input<M extends Method, R> =
  Operation<M, R> extends { parameters: { path?: infer Path; query?: infer Query } }
    ? Present<Path> & Present<OrNull<Query>> & { body?: Body<Operation<M, R>> }
    : never;

type Body<O> = O extends { requestBody: Json<infer B> }
  ? B extends Record<string, never>
    ? object
    : B
  : Blob;

export type Reply<M extends Method, R> =
  Operation<M, R> extends { responses: { 200: Json<infer T> } | { 201: Json<infer T> } } ? T : null;

export type GameRoute<Tail extends string> = `/api/games/{game_id}${Tail}`;

/** What can follow a game's address, such as "/hint". */
export type GameTail<M extends Method, R = Route<M>> =
  R extends GameRoute<infer Tail> ? Tail : never;

/** A reply that differs between the games, narrowed to one of them. */
export type ForGame<T, Game extends string> = [T] extends [View]
  ? Extract<T, { game: Game }>
  : [T] extends [Hint]
    ? components["schemas"][`${Capitalize<Game>}Hint` & keyof components["schemas"]]
    : T;
