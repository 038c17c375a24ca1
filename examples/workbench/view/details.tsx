import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Explanation, Figure, Match, Onlooker, Table } from "riffle-game";
import { cardIn } from "../model/picking";
import { workingsOf } from "../model/workings";
import { Face, Figures } from "./card";
import type { Selection } from "./selection";

function Working({ explanation }: { explanation: Explanation }) {
  return (
    <details class="working">
      <summary>
        Why is {explanation.stat} <b>{explanation.value}</b>?
      </summary>
      <ol>
        {explanation.steps.map(({ source, operation, condition, reads }) => (
          <li>
            <b>{source}:</b> {operation} {condition && <small>({condition})</small>}
            {reads.map((read) => (
              <small class="read">as {read}</small>
            ))}
          </li>
        ))}
      </ol>
    </details>
  );
}

function Changes({ figures }: { figures: Figure[] }) {
  const changed = figures.filter(({ value, printed }) => printed !== "" && printed !== value);
  if (changed.length === 0) return null;
  return <p class="hint">As printed: {changed.map(({ name, printed }) => `${name} ${printed}`).join(", ")}.</p>;
}

function stagesUnder(table: Table, card: number): string[] {
  const beneath = table.cards[card]?.beneath ?? null;
  return beneath === null ? [] : [table.cards[beneath]?.face?.name ?? "a hidden card", ...stagesUnder(table, beneath)];
}

/** The card under the pointer or else what was last clicked, with how the latter's stats were worked out. */
export function Details(props: {
  selection: Selection;
  match: Match;
  onlooker: Onlooker;
  children?: ComponentChildren;
}) {
  const { selection, match, onlooker, children } = props;
  const { table, opened, pointed } = selection;
  const openedCard = cardIn(opened);
  const card = pointed ?? openedCard;
  const face = card === undefined ? undefined : table.cards[card]?.face;
  const side = card === undefined && opened && "player" in opened ? table.sides[opened.player] : undefined;
  const explanations = useMemo(() => {
    if (!opened || "item" in opened || ("card" in opened && !table.cards[opened.card]?.face)) return [];
    return workingsOf(match.explain(onlooker, opened));
  }, [opened]);
  const stages = card === undefined ? [] : stagesUnder(table, card);
  return (
    <section class="details" aria-label="Details">
      {face && <Face face={face} />}
      {face && <Changes figures={face.figures} />}
      {stages.length > 0 && <p class="hint">On top of {stages.join(", and ")}.</p>}
      {side && (
        <div class="portrait">
          <h2>{side.name}</h2>
          <Figures figures={side.figures} />
        </div>
      )}
      {card === openedCard && explanations.map((explanation) => <Working explanation={explanation} />)}
      {card === openedCard && children}
      {!face && !side && <p class="hint empty">Click a card to read it, and to see how its stats were worked out.</p>}
    </section>
  );
}
