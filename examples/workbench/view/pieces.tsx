// What lies on the table and can be clicked.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Side, Table } from "riffle-game";
import { heaps, supplyPiles } from "../model/arrangement";
import { cardIn, type Picking, type Thing } from "../model/picking";
import { Face, Figures } from "./card";
import { classes, seatClass } from "./classes";

export interface Surface {
  table: Table;
  picking: Picking;
  /** What was last clicked. */
  opened: Thing | undefined;
  click(thing: Thing): void;
  /** A card is under the pointer or has the focus, or none does. */
  point(card: number | undefined): void;
}

export const SurfaceContext = createContext<Surface | undefined>(undefined);

export function useSurface(): Surface {
  const surface = useContext(SurfaceContext);
  if (!surface) throw new Error("a piece must lie on a table");
  return surface;
}

function useCardButton(card: number, look: string) {
  const { picking, opened, click, point } = useSurface();
  const target = picking.isTarget({ card });
  const picked = picking.picked.includes(card);
  return {
    class: classes(look, {
      target,
      picked,
      opened: cardIn(opened) === card,
      usable: !target && picking.isUsable(card),
    }),
    "aria-pressed": picked,
    onClick: () => click({ card }),
    onMouseMove: () => point(card),
    onFocus: () => point(card),
    onMouseLeave: () => point(undefined),
    onBlur: () => point(undefined),
  };
}

function Attachment({ card }: { card: number }) {
  const attached = useSurface().table.cards[card];
  return (
    <>
      <button {...useCardButton(card, "attachment")}>{attached?.face?.name ?? "A hidden card"}</button>
      {attached?.attached.map((id) => (
        <Attachment card={id} />
      ))}
    </>
  );
}

function Card({ card, copies }: { card: number; copies: number }) {
  const { table } = useSurface();
  const { face = null, attached = [] } = table.cards[card] ?? {};
  const shown = face && {
    ...face,
    name: copies > 1 ? face.name.replace(/ #\d+$/, "") : face.name,
    marks: face.marks.filter((mark) => !attached.some((id) => table.cards[id]?.face?.name === mark)),
  };
  return (
    <div class={classes("place", { heap: copies > 1 })}>
      <button {...useCardButton(card, "card")}>
        <Face face={shown} />
        {copies > 1 && <span class="copies">×{copies}</span>}
      </button>
      {attached.length > 0 && (
        <div class="attachments">
          {attached.map((id) => (
            <Attachment card={id} />
          ))}
        </div>
      )}
    </div>
  );
}

/** Cards side by side. Like ones lie together if they are `heaped`, as in play, or `piled`, as in a supply. */
export function Cards({ cards, heaped, piled }: { cards: number[]; heaped?: boolean; piled?: boolean }) {
  const { table, picking } = useSurface();
  const isInAMove = (card: number) => picking.offers.some((offer) => offer.cards.includes(card));
  const isUsable = (card: number) => picking.isTarget({ card }) || picking.isUsable(card);
  const groups = piled
    ? supplyPiles(table, cards, isUsable)
    : heaps(table, cards, (card) => !heaped || isInAMove(card));
  return (
    <div class="cards">
      {groups.map(([card, ...others]) => card !== undefined && <Card card={card} copies={others.length + 1} />)}
    </div>
  );
}

export function PlayerBadge({ seat, side, note }: { seat: number; side: Side; note: string }) {
  const { table, picking, click } = useSurface();
  const states = { target: picking.isTarget({ player: seat }), active: table.active === seat };
  return (
    <button class={classes("player", states)} onClick={() => click({ player: seat })}>
      <span class="who">
        <b>{side.name}</b> <small>{side.out ? "out of the game" : note}</small>
      </span>
      <Figures figures={side.figures} />
    </button>
  );
}

export function Stack() {
  const { table, picking, click } = useSurface();
  if (table.stack.length === 0) return null;
  return (
    <section class="stack" aria-label="The stack">
      <h3>The stack, top first</h3>
      {table.stack.toReversed().map(({ id, text, controller }) => (
        <button
          class={classes(`item ${seatClass(controller)}`, { target: picking.isTarget({ item: id }) })}
          onClick={() => click({ item: id })}
        >
          {text}
        </button>
      ))}
    </section>
  );
}
