import { useState } from "preact/hooks";
import type { Sheet } from "riffle-game";
import { widthOf } from "../model/card_files";
import type { Mistake } from "../model/mistakes";
import { classes } from "./classes";

const rowsAtOnce = 200;
const longestCell = 44;

interface Props {
  sheet: Sheet;
  /** Only rows that hold this are shown, and those with a mistake. */
  search: string;
  mistakes: Mistake[];
  edited(): void;
  focused(row: number): void;
}

function focusCell(row: Element | null | undefined, column: number) {
  row?.querySelectorAll("textarea")[column]?.focus();
}

/** Enter goes down a row, as in a spreadsheet, and so do the arrows from either end of a cell. */
function navigate(event: KeyboardEvent, cell: HTMLTextAreaElement, column: number) {
  const isShort = cell.value.length <= longestCell && !cell.value.includes("\n");
  const down =
    event.key === "Enter" || (event.key === "ArrowDown" && (isShort || cell.selectionEnd === cell.value.length));
  const up = event.key === "ArrowUp" && (isShort || cell.selectionStart === 0);
  if ((!up && !down) || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  const row = cell.closest("tr");
  focusCell(up ? row?.previousElementSibling : row?.nextElementSibling, column);
}

export function SheetGrid({ sheet, search, mistakes, edited, focused }: Props) {
  const [limit, setLimit] = useState(rowsAtOnce);
  const [inHand, setInHand] = useState(-1);
  const titles = Array.from({ length: widthOf(sheet) }, (_, column) => sheet.rows[sheet.header]?.[column] ?? "");
  const widths = titles.map((_, column) =>
    sheet.rows.slice(sheet.header).reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 4),
  );
  const mistakesAt = (row: number) => mistakes.filter(({ cell }) => cell?.sheet === sheet.name && cell.row === row);
  const fits = (row: number) => sheet.rows[row]?.some((cell) => cell?.toLowerCase().includes(search.toLowerCase()));
  const below = [...sheet.rows.keys()].slice(sheet.header + 1);
  const found = below.filter((row) => search === "" || fits(row));
  const page = new Set([...found.slice(0, limit), inHand]);
  const shown = below.filter((row) => page.has(row) || mistakesAt(row).length > 0);

  const cell = (row: number, column: number) => {
    const cells = sheet.rows[row] ?? [];
    const own = mistakesAt(row).filter((mistake) => mistake.cell?.column === column);
    const id = `mistake-${row}-${column}`;
    return (
      <>
        <textarea
          rows={1}
          spellcheck={false}
          autocapitalize="off"
          aria-label={`${row === sheet.header ? "Title" : titles[column]}, row ${row + 1}`}
          aria-invalid={own.length > 0}
          aria-describedby={own.length > 0 ? id : undefined}
          style={{ width: `${Math.min(widths[column] ?? 0, longestCell) + 3}ch` }}
          value={cells[column] ?? ""}
          onInput={(event) => {
            while (cells.length < column) cells.push("");
            cells[column] = event.currentTarget.value;
            edited();
          }}
          onFocus={() => {
            setInHand(row);
            focused(row);
          }}
          onKeyDown={(event) => navigate(event, event.currentTarget, column)}
        />
        {own.length > 0 && (
          <div id={id} class="mistake" role="alert">
            {own.map(({ text, excerpt }) => [text, excerpt && <pre>{excerpt}</pre>])}
          </div>
        )}
      </>
    );
  };

  const grow = (work: () => void) => () => {
    work();
    edited();
  };
  return (
    <div class="grid">
      <table>
        <thead>
          <tr>
            <td />
            {titles.map((_, column) => (
              <th scope="col">{cell(sheet.header, column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row} class={classes("", { "in-hand": row === inHand })}>
              <th scope="row">{row + 1}</th>
              {titles.map((_, column) => (
                <td>{cell(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="tools">
        {found.length > limit && <button onClick={() => setLimit(limit + rowsAtOnce)}>Show more rows</button>}
        <button onClick={grow(() => setInHand(sheet.rows.push([]) - 1))}>Add a card</button>
        <button onClick={grow(() => sheet.rows.splice(sheet.header, 1, [...titles, ""]))}>Add a column</button>
      </div>
    </div>
  );
}
