// The C functions of <riffle/c.h>, in WebAssembly's memory.

/** @typedef {"refused" | "closed" | "failed"} Kind */

export class RiffleError extends Error {
  /**
   * @param {Kind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.name = "RiffleError";
    this.kind = kind;
  }
}

/** Room for a function to write to. After the call, `bytes` has what it wrote. */
export class Output {
  /** @param {number} size */
  constructor(size) {
    this.bytes = new Uint8Array(size);
  }

  get int32s() {
    return new Int32Array(this.bytes.buffer);
  }
}

/** @typedef {number | bigint | string | Uint8Array | Output} Argument */

export const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * WebAssembly would round a fraction, wrap a large number, and take anything else for 0.
 * @param {number} value
 * @returns {number}
 */
export function int32(value) {
  if (typeof value === "number" && value === (value | 0)) return value;
  throw new RiffleError("refused", `${String(value)} is not a whole number in range`);
}

/**
 * Options or an action as JSON, in which a number of 64 bits is a string.
 * @param {unknown} value
 * @returns {string}
 */
export function json(value) {
  return JSON.stringify(value ?? null, (key, part) => {
    if (typeof part === "number" && !(Math.abs(part) <= Number.MAX_SAFE_INTEGER))
      throw new RiffleError("refused", `${key}: ${part} is not exact. Write a large number as a bigint.`);
    return typeof part === "bigint" ? String(part) : part;
  });
}

export class Native {
  #engine;
  /** @type {FinalizationRegistry<bigint>} */
  #forgotten = new FinalizationRegistry((handle) => this.call("close", handle));

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * Calls a C function, and returns its reply or throws its error.
   * @param {string} name
   * @param {Argument[]} parameters
   * @returns {string}
   */
  call(name, ...parameters) {
    const reply = new Output(4);
    const status = this.#invoke(name, [...parameters, reply]);
    const address = (reply.int32s[0] ?? 0) >>> 0;
    const heap = this.#engine.HEAPU8;
    const text = address === 0 ? "" : decoder.decode(heap.subarray(address, heap.indexOf(0, address)));
    this.#engine._riffle_free?.(address);
    if (status !== 0) throw new RiffleError(status === 1 ? "refused" : status === 2 ? "closed" : "failed", text);
    return text;
  }

  /**
   * Calls a function that makes a handle, which is closed if its owner is collected.
   * @param {object} owner
   * @param {string} name
   * @param {Argument[]} parameters
   * @returns {{handle: bigint, reply: string}}
   */
  open(owner, name, ...parameters) {
    const made = new Output(8);
    const reply = this.call(name, ...parameters, made);
    const handle = new DataView(made.bytes.buffer).getBigInt64(0, true);
    this.#forgotten.register(owner, handle, owner);
    return { handle, reply };
  }

  /**
   * @param {object} owner
   * @param {bigint} handle
   */
  close(owner, handle) {
    if (this.#forgotten.unregister(owner)) this.call("close", handle);
  }

  /**
   * @param {string} name
   * @param {Argument[]} parameters
   * @returns {number | undefined}
   */
  #invoke(name, parameters) {
    const engine = this.#engine;
    /** @type {{address: number, output?: Uint8Array}[]} */
    const blocks = [];
    /** @type {(parameter: Argument) => number | bigint} */
    const lower = (parameter) => {
      if (typeof parameter === "number" || typeof parameter === "bigint") return parameter;
      const output = parameter instanceof Output ? parameter.bytes : undefined;
      const bytes = typeof parameter === "string" ? encoder.encode(parameter) : (output ?? parameter);
      if (!(bytes instanceof Uint8Array)) throw new RiffleError("refused", `${String(bytes)} is not a text`);
      if (typeof parameter === "string" && bytes.includes(0))
        throw new RiffleError("refused", "the text holds a zero byte");
      const address = engine._malloc(bytes.length + 1);
      if (address === 0) throw new RiffleError("failed", "there is not enough memory");
      blocks.push({ address, output });
      engine.HEAPU8.set(bytes, address);
      engine.HEAPU8[address + bytes.length] = 0;
      return address;
    };
    try {
      const status = engine[`_riffle_${name}`]?.(...parameters.map(lower));
      for (const { address, output } of blocks) output?.set(engine.HEAPU8.subarray(address, address + output.length));
      return status;
    } finally {
      for (const { address } of blocks) engine._free(address);
    }
  }
}
