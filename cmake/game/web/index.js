// A card game, built with Riffle. index.d.ts and api.d.ts describe it.

import instantiate from "./engine.js";
import { Native } from "./native.js";
import { Rules } from "./rules.js";

export { RiffleError } from "./native.js";

/** @type {typeof import("./index.js").load} */
export const load = async ({ wasm } = {}) => {
  const isAddress = typeof wasm === "string" || wasm instanceof URL;
  const engine = await instantiate(isAddress ? { locateFile: () => String(wasm) } : { wasmBinary: wasm });
  return new Rules(new Native(engine), {});
};
