import { useEffect, useState } from "preact/hooks";
import type { Rules } from "riffle-game";
import type { Decks } from "../model/decks";
import { messageOf } from "../model/engine";
import { download, stemOf } from "../model/files";
import type { Workbench } from "../model/workbench";
import { OpenButton } from "./open_button";
import { Select } from "./select";

/** The rules with the edited cards or, while those have mistakes, with the built-in ones. */
function useRules(bench: Workbench, name: string): Rules | undefined {
  const [opened, setOpened] = useState<{ name: string; rules: Rules | undefined }>();
  useEffect(() => {
    bench.cardFiles.check(bench.rulesName);
    const isSound = bench.cardFiles.mistakes.length === 0;
    const source = isSound ? bench.cardFiles.source(name) : { rules: name, cards: [], sets: [] };
    const rules = bench.attempt(() => bench.game.open(source));
    setOpened({ name, rules });
    return () => rules?.close();
  }, [name]);
  return opened?.name === name ? opened.rules : undefined;
}

function Verdict({ decks, name, rules }: { decks: Decks; name: string; rules: Rules }) {
  try {
    const read = rules.checkDeck(decks.deck(name));
    return (
      <section class="verdict" role="status">
        <p class="good">This deck can be played. Choose it under New match. The game reads it as:</p>
        <pre>{read}</pre>
      </section>
    );
  } catch (error) {
    return (
      <section class="verdict" role="alert">
        <pre class="refusal">{messageOf(error)}</pre>
      </section>
    );
  }
}

export function DeckEditor({ bench }: { bench: Workbench }) {
  const [rulesName, setRulesName] = useState(bench.rulesName);
  const [chosen, choose] = useState("");
  const rules = useRules(bench, rulesName);
  const decks = bench.decksOf(rulesName);
  const name = decks.names.includes(chosen) ? chosen : decks.names[0];
  const text = name === undefined ? "" : decks.text(name);
  const { rule_sets } = bench.description;

  const put = (deck: string, list: string) => {
    decks.put(deck, list);
    choose(deck);
    bench.changed();
  };
  const discard = (deck: string) => {
    if (!confirm(`Lose your changes to ${deck}?`)) return;
    decks.discard(deck);
    bench.changed();
  };

  return (
    <>
      <section class="editor" aria-label="Deck list">
        <div class="tools">
          {rule_sets.length > 1 && <Select label="Rules" options={rule_sets} value={rulesName} change={setRulesName} />}
          {name !== undefined && (
            <>
              <Select label="Deck" options={decks.names} value={name} change={choose} />
              <button onClick={() => put(decks.unusedName(name), text)}>Copy</button>
              <OpenButton
                bench={bench}
                label="Open a deck"
                many
                open={(file) => put(decks.unusedName(stemOf(file.name)), file.text)}
              />
              <button onClick={() => download({ name: `${name}.txt`, text })}>Download the deck</button>
              <button disabled={!decks.listCalled(name)} onClick={() => discard(name)}>
                {decks.builtIn.has(name) ? "Revert" : "Remove"}
              </button>
            </>
          )}
        </div>
        {name === undefined ? (
          <p class="hint empty">These rules are played without decks.</p>
        ) : (
          <textarea
            class="deck"
            aria-label="A count and a card on each line"
            spellcheck={false}
            value={text}
            onInput={(event) => put(name, event.currentTarget.value)}
          />
        )}
      </section>
      <aside>{name !== undefined && rules && <Verdict decks={decks} name={name} rules={rules} />}</aside>
    </>
  );
}
