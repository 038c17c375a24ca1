import type { Game } from "./api.js";

export type * from "./api.js";
export type * from "./table.js";
export type * as types from "./types.js";

/** Loads the game. `wasm` is the address or the bytes of `engine.wasm`, if that is not beside this module. */
export function load(options?: { wasm?: string | URL | ArrayBuffer | Uint8Array }): Promise<Game>;

/** Whatever throws this has changed nothing. */
export class RiffleError extends Error {
  /** Bad input; the use of something closed; or a bug in the game's rules. */
  readonly kind: "refused" | "closed" | "failed";
}
