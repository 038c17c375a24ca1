// What Emscripten makes of the C functions.

export type Engine = {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
} & Record<`_riffle_${string}`, (...parameters: (number | bigint)[]) => number>;

export default function instantiate(options: {
  locateFile?: () => string;
  wasmBinary?: ArrayBuffer | Uint8Array;
}): Promise<Engine>;
