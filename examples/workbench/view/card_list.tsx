import { useState } from "preact/hooks";
import type { Workbench } from "../model/workbench";
import { CardText } from "./card";
import { OpenButton } from "./open_button";

const mostShown = 200;

function OwnFiles({ bench, kind, label }: { bench: Workbench; kind: "cards" | "sets"; label: string }) {
  const { own } = bench.cardFiles;
  const without = (name: string) => own[kind].filter((file) => file.name !== name);
  const set = (files: typeof own.cards) => {
    own[kind] = files;
    bench.cardsEdited();
  };
  return (
    <>
      <OpenButton bench={bench} label={label} many open={(file) => set([...without(file.name), file])} />
      {own[kind].map(({ name }) => (
        <button aria-label={`Remove ${name}`} onClick={() => set(without(name))}>
          {name} ×
        </button>
      ))}
    </>
  );
}

/** The cards of a game that has no sheets, which can only be read here. */
export function CardList({ bench }: { bench: Workbench }) {
  const [search, setSearch] = useState("");
  const readsFiles = bench.description.card_files === "own";
  const found = bench.cardFiles.catalog.filter(({ display }) => display.toLowerCase().includes(search.toLowerCase()));
  return (
    <section class="editor wide" aria-label="Cards">
      <div class="tools">
        <input
          type="search"
          aria-label="Find a card"
          placeholder="Find a card"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {readsFiles && <OwnFiles bench={bench} kind="cards" label="Open card files" />}
        {readsFiles && <OwnFiles bench={bench} kind="sets" label="Open set files" />}
        <p class="hint">
          {readsFiles ? "This game's cards come from files of its own" : "This game's cards are written in C++"}, so
          there is no sheet to edit.
        </p>
      </div>
      <div class="catalog" tabIndex={0}>
        {found.slice(0, mostShown).map((card) => (
          <CardText card={card} />
        ))}
        {found.length > mostShown && <p class="hint">And {found.length - mostShown} more.</p>}
      </div>
    </section>
  );
}
