import type { StoredCardFiles } from "./card_files";
import type { DeckList } from "./decks";
import type { Player, StoredPlay } from "./play";

export interface Setup {
  rules: string;
  seats: { deck: string; player: Player }[];
  /** Digits, or empty for a secret key. */
  seed: string;
}

/** All that outlives the page. */
export interface Stored {
  cardFiles?: StoredCardFiles;
  /** By rule set. */
  decks?: Record<string, DeckList[]>;
  setup?: Setup;
  pause?: number;
  play?: StoredPlay;
}

/** One game's place in the browser's storage. */
export class Storage {
  readonly #key: string;

  constructor(game: string) {
    this.#key = `riffle-workbench-1:${new URL(".", location.href).pathname}:${game}`;
  }

  read(): Stored {
    return JSON.parse(localStorage.getItem(this.#key) ?? "{}");
  }

  write(stored: Stored) {
    localStorage.setItem(this.#key, JSON.stringify(stored));
  }

  /** Calls the listener when another tab writes. */
  watch(listener: () => void) {
    addEventListener("storage", ({ key }) => key === this.#key && listener());
  }
}
