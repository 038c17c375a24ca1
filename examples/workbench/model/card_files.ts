import { csvFormatRows } from "d3-dsv";
import type { Card, Description, Game, Sheet, TextFile } from "riffle-game";
import { messageOf, type Source } from "./engine";
import { stemOf } from "./files";
import { type Mistake, mistakesIn } from "./mistakes";

export interface StoredCardFiles {
  sheets: Sheet[];
  cards: TextFile[];
  sets: TextFile[];
}

export function widthOf(sheet: Sheet): number {
  return sheet.rows.reduce((most, row) => Math.max(most, row.length), 0);
}

export function csvOf(sheet: Sheet): TextFile {
  const width = widthOf(sheet);
  const rows = sheet.rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ""));
  return { name: sheet.name, text: `${csvFormatRows(rows)}\n` };
}

/** The sheets as they are being edited, mistakes and all, and the files of a game that has its own format. */
export class CardFiles {
  mistakes: Mistake[] = [];
  /** As they were when the files last had no mistake. */
  catalog: Card[];
  sheets: Sheet[];
  readonly own: { cards: TextFile[]; sets: TextFile[] };
  readonly #game: Game;
  readonly #builtIn: Sheet[];

  constructor(game: Game, description: Description, stored: StoredCardFiles = { sheets: [], cards: [], sets: [] }) {
    this.#game = game;
    this.#builtIn = description.card_files === "sheets" ? game.sheets() : [];
    this.catalog = description.cards;
    this.own = { cards: stored.cards, sets: stored.sets };
    this.sheets = structuredClone(this.#builtIn);
    for (const sheet of stored.sheets) this.put(sheet);
  }

  /** A built-in sheet that has not been touched is left out, so that it follows the game's next build. */
  stored(): StoredCardFiles {
    return { sheets: this.sheets.filter((sheet) => this.isChanged(sheet)), ...this.own };
  }

  source(rules?: string): Source {
    const { sheets, cards, sets } = this.stored();
    return { rules, cards: [...sheets.map(csvOf), ...cards], sets: [...sets] };
  }

  isBuiltIn(sheet: Sheet): boolean {
    return this.#builtIn.some(({ name }) => name === sheet.name);
  }

  isChanged(sheet: Sheet): boolean {
    const original = this.#builtIn.find(({ name }) => name === sheet.name);
    return !original || csvOf(original).text !== csvOf(sheet).text;
  }

  /** Reads a file as the engine does. Whatever it was, it is kept with commas. */
  read(file: TextFile): Sheet {
    const [sheet] = this.#game.sheets(file);
    if (!sheet) throw new Error(`${file.name}: this is no sheet`);
    return { ...sheet, name: `${stemOf(file.name)}.csv` };
  }

  put(sheet: Sheet) {
    const place = this.sheets.findIndex(({ name }) => name === sheet.name);
    this.sheets[place < 0 ? this.sheets.length : place] = sheet;
  }

  /** A built-in sheet goes back to what it was. */
  discard(sheet: Sheet) {
    const original = this.#builtIn.find(({ name }) => name === sheet.name);
    if (original) this.put(structuredClone(original));
    else this.sheets = this.sheets.filter((other) => other !== sheet);
  }

  check(rulesName?: string) {
    try {
      const rules = this.#game.open(this.source(rulesName));
      this.catalog = rules.describe().cards;
      rules.close();
      this.mistakes = [];
    } catch (error) {
      this.mistakes = mistakesIn(messageOf(error), this.sheets);
    }
  }
}
