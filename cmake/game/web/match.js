import { int32, json, Output, RiffleError } from "./native.js";

/** @import * as api from "./api.js" */
/** @import { Argument, Native } from "./native.js" */

const nobody = -1;
const allSeeing = -2;

/**
 * @param {number} player
 * @returns {number}
 */
function seat(player) {
  if (player === nobody || player === allSeeing)
    throw new RiffleError("refused", `there is no seat ${player}: they count from 0`);
  return int32(player);
}

/**
 * @param {api.Viewer} viewer
 * @returns {number}
 */
function seatOrNobody(viewer) {
  return viewer === null ? nobody : seat(viewer);
}

/**
 * @param {api.Onlooker} onlooker
 * @returns {number}
 */
function onlookerOf(onlooker) {
  return onlooker === "all" ? allSeeing : seatOrNobody(onlooker);
}

/** @implements {api.Match} */
export class Match {
  #native;
  #handle;
  /** @type {Int32Array | undefined} */
  #shape;

  /**
   * @param {Native} native
   * @param {string} maker The C function that makes it.
   * @param {Argument[]} parameters
   */
  constructor(native, maker, ...parameters) {
    const { handle, reply } = native.open(this, maker, ...parameters);
    this.#native = native;
    this.#handle = handle;
    /** @type {string[]} */
    this.notes = reply ? JSON.parse(reply) : [];
  }

  get over() {
    return this.toMove === null;
  }

  get toMove() {
    const player = this.#number("to_move");
    return player === nobody ? null : player;
  }

  /** @type {api.Match["standing"]} */
  standing() {
    return JSON.parse(this.#call("standing"));
  }

  /** @type {api.Match["view"]} */
  view(viewer) {
    return JSON.parse(this.#call("view", seatOrNobody(viewer)));
  }

  /** @type {api.Match["board"]} */
  board(viewer) {
    return this.#call("board", seatOrNobody(viewer));
  }

  /** @type {api.Match["table"]} */
  table(onlooker) {
    return JSON.parse(this.#call("table", onlookerOf(onlooker)));
  }

  /** @type {api.Match["explain"]} */
  explain(onlooker, subject) {
    return JSON.parse(this.#call("explain", onlookerOf(onlooker), json(subject)));
  }

  /** @type {api.Match["story"]} */
  story(onlooker) {
    return JSON.parse(this.#call("story", onlookerOf(onlooker)));
  }

  /** @type {api.Match["subscribe"]} */
  subscribe(viewer) {
    this.#call("subscribe", seatOrNobody(viewer));
  }

  /** @type {api.Match["news"]} */
  news(viewer) {
    return JSON.parse(this.#call("news", seatOrNobody(viewer)));
  }

  /** @type {api.Match["moves"]} */
  moves(player) {
    return JSON.parse(this.#call("moves", this.#player(player), 0));
  }

  /** @type {api.Match["obstacles"]} */
  obstacles(player) {
    return JSON.parse(this.#call("obstacles", this.#player(player)));
  }

  /** @type {api.Match["suggest"]} */
  suggest(bot = "mcts", player) {
    return this.#number("suggest", this.#player(player), String(bot));
  }

  /** @type {api.Match["apply"]} */
  apply(index, player) {
    this.#call("apply", this.#player(player), int32(index));
  }

  /** @type {api.Match["submit"]} */
  submit(action, player) {
    this.#call("submit", this.#player(player), json(action));
  }

  /** @type {api.Match["concede"]} */
  concede(player) {
    this.#call("concede", seat(player));
  }

  /** @type {api.Match["undo"]} */
  undo(player, { anyway = false } = {}) {
    this.#call("undo", seat(player), anyway ? 1 : 0);
  }

  /** @type {api.Match["history"]} */
  history() {
    const made = new Output(4);
    const undone = this.#number("history", made);
    return { made: made.int32s[0] ?? 0, undone };
  }

  /** @type {api.Match["seek"]} */
  seek(moves) {
    this.#call("seek", int32(moves));
  }

  /** @type {api.Match["save"]} */
  save() {
    return this.#call("save", 0);
  }

  /** @type {api.Match["record"]} */
  record() {
    return this.#call("record", 0);
  }

  /** @type {api.Match["reload"]} */
  reload(rules) {
    const { handle = 0n } = /** @type {{handle?: bigint}} */ (rules);
    const changed = JSON.parse(this.#call("reload", handle));
    this.#shape = undefined;
    return changed;
  }

  /** @type {api.Match["legend"]} */
  legend() {
    const shape = new Output(16);
    const legend = JSON.parse(this.#call("shape_of", shape));
    this.#shape = shape.int32s;
    return legend;
  }

  /** @type {api.Match["observe"]} */
  observe(player) {
    if (!this.#shape) this.legend();
    const [, , features = 0, actions = 0] = this.#shape ?? [];
    const observation = new Output(features * Float32Array.BYTES_PER_ELEMENT);
    const mask = new Output(actions);
    this.#call("observe", seat(player), observation, features, mask, actions);
    return { observation: new Float32Array(observation.bytes.buffer), mask: mask.bytes };
  }

  /** @type {api.Match["act"]} */
  act(action, player) {
    this.#call("act", this.#player(player), int32(action));
  }

  /** @type {api.Match["close"]} */
  close() {
    this.#native.close(this, this.#handle);
  }

  /**
   * @param {string} name
   * @param {Argument[]} parameters
   * @returns {string}
   */
  #call(name, ...parameters) {
    return this.#native.call(name, this.#handle, ...parameters);
  }

  /**
   * Calls a function that writes one number.
   * @param {string} name
   * @param {Argument[]} parameters
   * @returns {number}
   */
  #number(name, ...parameters) {
    const number = new Output(4);
    this.#call(name, ...parameters, number);
    return number.int32s[0] ?? nobody;
  }

  /**
   * @param {number | undefined} player
   * @returns {number}
   */
  #player(player) {
    return player === undefined ? seatOrNobody(this.toMove) : seat(player);
  }
}
