import { useState } from "preact/hooks";
import type { Workbench } from "../model/workbench";
import { CardList } from "./card_list";
import { DeckEditor } from "./deck_editor";
import { SheetEditor } from "./sheet_editor";

function Health({ bench }: { bench: Workbench }) {
  const { mistakes } = bench.cardFiles;
  const [first] = mistakes;
  if (!first)
    return <p class="good">{bench.cardsAreAhead ? "No mistakes. Your changes are ready." : "No mistakes."}</p>;
  const count = mistakes.length === 1 ? "1 mistake" : `${mistakes.length} mistakes, the first`;
  return (
    <p class="bad">
      {count}
      {first.cell && ` in ${first.cell.sheet}, row ${first.cell.row + 1}`}: {first.text}
    </p>
  );
}

export function EditScreen({ bench }: { bench: Workbench }) {
  const [part, setPart] = useState("Cards");
  const hasDecks = bench.description.decks.length > 0 || bench.description.rule_sets.length > 1;
  const Cards = bench.description.card_files === "sheets" ? SheetEditor : CardList;
  return (
    <main class="editing">
      <div class="edit-bar">
        <div class="segments" role="group" aria-label="What to edit">
          {(hasDecks ? ["Cards", "Decks"] : ["Cards"]).map((each) => (
            <button aria-pressed={each === part} onClick={() => setPart(each)}>
              {each}
            </button>
          ))}
        </div>
        <div class="health" role="status">
          {part === "Cards" && bench.description.card_files && <Health bench={bench} />}
        </div>
        {bench.play && (
          <button class="primary" onClick={() => bench.show("play")}>
            Go on with the match
          </button>
        )}
      </div>
      {part === "Cards" ? <Cards bench={bench} /> : <DeckEditor bench={bench} />}
    </main>
  );
}
