import type { Sheet } from "riffle-game";

/** One of the engine's complaints about card files, at the cell that it names. */
export interface Mistake {
  text: string;
  /** The line of the cell, and marks under the fault. */
  excerpt: string;
  cell?: { sheet: string; row: number; column: number };
}

const folded = (title: string) => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function columnCalled(sheet: Sheet, title: string): number {
  return sheet.rows[sheet.header]?.findIndex((each) => folded(each) === folded(title)) ?? -1;
}

/** Reads lines of `FILE:ROW:COLUMN: TEXT`, each with an indented excerpt or none. */
export function mistakesIn(message: string, sheets: Sheet[]): Mistake[] {
  return message.split(/\n(?! {4})/).map((entry) => {
    const [first = "", ...below] = entry.split("\n");
    const excerpt = below.map((line) => line.slice(4)).join("\n");
    const sheet = sheets.find(({ name }) => first.startsWith(`${name}:`));
    const place = sheet && /^:(\d+)(?::(.*?))?: (.*)$/.exec(first.slice(sheet.name.length));
    if (!sheet || !place) return { text: first, excerpt };
    const [, row, title = "name", text = ""] = place;
    const column = Math.max(0, columnCalled(sheet, title));
    return { text, excerpt, cell: { sheet: sheet.name, row: Number(row) - 1, column } };
  });
}
