import { Match } from "./match.js";
import { encoder, json } from "./native.js";

/** @import * as api from "./api.js" */

/**
 * @implements {api.Rules}
 * @implements {api.Game}
 */
export class Rules {
  #native;

  /**
   * @param {import("./native.js").Native} native
   * @param {Parameters<api.Game["open"]>[0]} options
   */
  constructor(native, options) {
    this.#native = native;
    /** @readonly */
    this.handle = native.open(this, "open", json(options)).handle;
  }

  /** @type {api.Game["open"]} */
  open(options = {}) {
    return new Rules(this.#native, options);
  }

  /** @type {api.Game["sheets"]} */
  sheets(file) {
    return JSON.parse(this.#native.call("sheets", json({ file })));
  }

  /** @type {api.Rules["describe"]} */
  describe() {
    return JSON.parse(this.#native.call("describe", this.handle));
  }

  /** @type {api.Rules["checkDeck"]} */
  checkDeck(deck) {
    return this.#native.call("check_deck", this.handle, json({ deck }));
  }

  /** @type {api.Rules["simulate"]} */
  simulate(options = {}) {
    return JSON.parse(this.#native.call("simulate", this.handle, json({ ...options, threads: 1 }), 0, 0));
  }

  /** @type {api.Rules["start"]} */
  start(options = {}) {
    return new Match(this.#native, "start", this.handle, json(options));
  }

  /** @type {api.Rules["load"]} */
  load(text) {
    const bytes = text instanceof Uint8Array ? text : encoder.encode(text);
    return new Match(this.#native, "load", this.handle, bytes, bytes.length);
  }

  /** @type {api.Rules["close"]} */
  close() {
    this.#native.close(this, this.handle);
  }
}
