import type { Bot } from "riffle-game";
import type { Source } from "./engine";

export interface Puzzle {
  source: Source;
  save: string;
  seat: number;
  bot: Bot;
}

export type Answer = { move: number } | { error: string };

/** The page's end of the worker. It thinks about one puzzle at a time. */
export class Bots {
  #worker: Worker | undefined;
  #busy = false;

  think(puzzle: Puzzle, done: (answer: Answer) => void) {
    this.stop();
    const worker = (this.#worker ??= new Worker(new URL("bot_worker.js", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.#busy = false;
      done(data);
    };
    worker.onerror = () => {
      this.stop();
      done({ error: "its worker could not be started" });
    };
    this.#busy = true;
    worker.postMessage(puzzle);
  }

  /** A search cannot be interrupted, so a worker that is in one is ended. */
  stop() {
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
