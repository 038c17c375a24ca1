// Any game's types. In a game's own module, write_types.mjs puts that game's in place of this file.

export type Action = Record<string, unknown>;
export type Printed = Record<string, unknown>;
export type Report = Record<string, unknown>;
export type Stats = Record<string, unknown>;
export type View = Record<string, unknown>;
