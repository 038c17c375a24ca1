import { useState } from "preact/hooks";
import type { Sheet } from "riffle-game";
import { csvOf } from "../model/card_files";
import { download } from "../model/files";
import { columnCalled } from "../model/mistakes";
import type { Workbench } from "../model/workbench";
import { CardText } from "./card";
import { OpenButton } from "./open_button";
import { Select } from "./select";
import { SheetGrid } from "./sheet_grid";
import { Words } from "./words";

/** Spreadsheets take a file for UTF-8 only if it begins with this. */
const byteOrderMark = "\uFEFF";

function Preview({ bench, sheet, row }: { bench: Workbench; sheet: Sheet | undefined; row: number }) {
  const cell = (title: string) => sheet?.rows[row]?.[columnCalled(sheet, title)]?.trim();
  const card = bench.cardFiles.catalog.find(({ key }) => key === (cell("key") || cell("name")));
  return (
    <section class="preview" aria-label="The card as the game reads it">
      {card ? <CardText card={card} /> : <p class="hint empty">Click a cell to see its card as the game reads it.</p>}
    </section>
  );
}

export function SheetEditor({ bench }: { bench: Workbench }) {
  const files = bench.cardFiles;
  const [name, setName] = useState("");
  const [search, setSearch] = useState("");
  const [row, setRow] = useState(-1);
  const sheet = files.sheets.find((each) => each.name === name) ?? files.sheets[0];

  const take = (opened: Sheet) => {
    const old = files.sheets.find((each) => each.name === opened.name);
    if (old && files.isChanged(old) && !confirm(`Replace ${old.name}, and lose your changes to it?`)) return;
    files.put(opened);
    setName(opened.name);
    bench.cardsEdited();
  };
  const discard = (unwanted: Sheet) => {
    if (!confirm(`Lose your changes to ${unwanted.name}?`)) return;
    files.discard(unwanted);
    bench.cardsEdited();
  };

  return (
    <>
      <section class="editor" aria-label="Sheet">
        <div class="tools">
          {sheet && (
            <>
              <Select
                label="Sheet"
                options={files.sheets.map((each) => each.name)}
                value={sheet.name}
                change={setName}
              />
              <input
                type="search"
                aria-label="Find a card"
                placeholder="Find a card"
                onInput={(event) => setSearch(event.currentTarget.value)}
              />
            </>
          )}
          <OpenButton bench={bench} label="Open a sheet" many open={(file) => take(files.read(file))} />
          {sheet ? (
            <>
              <button onClick={() => download({ name: sheet.name, text: byteOrderMark + csvOf(sheet).text })}>
                Download the sheet
              </button>
              <button disabled={!files.isChanged(sheet)} onClick={() => discard(sheet)}>
                {files.isBuiltIn(sheet) ? "Revert" : "Remove"}
              </button>
            </>
          ) : (
            <button onClick={() => take({ name: "cards.csv", header: 0, rows: [["name", "abilities"], []] })}>
              New sheet
            </button>
          )}
        </div>
        {sheet && (
          <SheetGrid
            key={sheet.name}
            sheet={sheet}
            search={search}
            mistakes={files.mistakes}
            edited={() => bench.cardsEdited()}
            focused={setRow}
          />
        )}
      </section>
      <aside>
        <Preview bench={bench} sheet={sheet} row={row} />
        <Words words={bench.description.words ?? ""} />
      </aside>
    </>
  );
}
