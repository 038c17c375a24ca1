import type * as riffle from "riffle-game";

/** What `Game.open` takes: a rule set, and the files that add to its cards. */
export interface Source {
  rules?: string;
  cards: riffle.TextFile[];
  sets: riffle.TextFile[];
}

/** The page is the same for every game, and plays the module that lies beside it. */
export async function loadGame(): Promise<riffle.Game> {
  const module: typeof riffle = await import(new URL("index.js", import.meta.url).href);
  return module.load();
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim();
}
