// Writes a built game's TypeScript types, from the JSON Schema in its description:  node write_types.mjs FOLDER

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

/** @typedef {import("./web/api.js").Schema} Schema */

/**
 * @param {Schema} schema
 * @param {string} indent Before each field of an object. With none, the object is one line.
 * @returns {string}
 */
function typeOf(schema, indent = "") {
  if (schema.$ref) return schema.$ref.replace("#/$defs/", "");
  if (schema.enum) return schema.enum.map((name) => JSON.stringify(name)).join(" | ") || "never";
  if (schema.anyOf) return schema.anyOf.map((each) => typeOf(each)).join(indent ? `\n${indent}| ` : " | ");
  if (schema.items) {
    const element = typeOf(schema.items);
    return element.includes(" ") ? `(${element})[]` : `${element}[]`;
  }
  if (!schema.properties) return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
  const fields = Object.entries(schema.properties).map(
    ([name, field]) => `${name}${schema.required?.includes(name) ? "" : "?"}: ${typeOf(field)};`,
  );
  if (fields.length === 0) return "{ [key: string]: never }";
  return indent ? `{\n${fields.map((field) => indent + field).join("\n")}\n}` : `{ ${fields.join(" ")} }`;
}

/**
 * A game's type may have a name that TypeScript keeps for itself, as a phase called "default" does.
 * @param {Record<string, Schema>} types
 * @param {(name: string) => string} rename
 * @returns {Record<string, Schema>}
 */
function renamed(types, rename) {
  const text = JSON.stringify(types).replace(/"#\/\$defs\/([^"]*)"/g, (_, name) => `"#/$defs/${rename(name)}"`);
  return Object.fromEntries(Object.entries(JSON.parse(text)).map(([name, type]) => [rename(name), type]));
}

const [folder = "."] = process.argv.slice(2);
/** @type {typeof import("./web/index.js")} */
const { load } = await import(pathToFileURL(join(folder, "index.js")).href);
const game = await load();
const { name, rule_sets: ruleSets } = game.describe();

// Each rule set may be a game of another type. Those that are have a namespace each.
/** @type {Map<string, string>} */
const spaces = new Map();
for (const rules of ruleSets) {
  const types = renamed(game.open({ rules }).describe().types.$defs, (type) =>
    /^[A-Z]\w*$/.test(type) ? type : `_${type.replace(/\W/g, "_")}`,
  );
  const text = Object.entries(types)
    .map(([type, schema]) => `export type ${type} = ${typeOf(schema, "  ")};\n`)
    .join("\n");
  if (!spaces.has(text)) spaces.set(text, `${rules.replace(/\W/g, "_").replace(/^\d/, "_$&")}_rules`);
}

const parts = [`// The types of ${name}. Made by riffle_add_game, from the game's description.\n`];
if (spaces.size === 1) {
  parts.push(...spaces.keys());
} else {
  for (const [text, space] of spaces) parts.push(`export namespace ${space} {\n${text}}\n`);
  for (const type of ["Action", "Printed", "Report", "Stats", "View"])
    parts.push(`export type ${type} = ${[...spaces.values()].map((space) => `${space}.${type}`).join(" | ")};`);
}
await writeFile(join(folder, "types.d.ts"), parts.join("\n"));
