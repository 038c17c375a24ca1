// Where each zone and card of a table goes on the screen, by its kind.

import type { Side, Table, TableZone } from "riffle-game";

export interface Row {
  name: string;
  cards: number[];
  /** Its share of the width, which is the same on every side so that rows face one another. */
  weight: number;
}

export interface Area {
  side: Side;
  /** Null for the middle of the table. */
  seat: number | null;
  field: Row[];
  /** Zones out of play whose cards are spread out. */
  spread: TableZone[];
  /** Zones that are only counted until they are opened. */
  piles: TableZone[];
}

function isSpread(table: Table, zone: TableZone, shared: boolean): boolean {
  const isHeld = zone.role === "hand" || (zone.role === "none" && zone.seen === "by_owner");
  const isMarket = shared && zone.role === "none" && zone.seen === "by_everyone";
  return (isHeld || isMarket) && zone.cards.some((id) => table.cards[id]?.face);
}

/** The library's `LimitedHand` is a hand to those who play. */
function plainlyNamed(zone: TableZone): TableZone {
  return zone.name === "limited hand" ? { ...zone, name: "hand" } : zone;
}

/** A zone in play that all share is dealt out to its cards' controllers. */
function rowsOf(table: Table, seat: number | null): Map<string, number[]> {
  const own = seat === null ? [] : (table.sides[seat]?.zones ?? []);
  const shared = table.shared.zones.map((zone) => ({
    ...zone,
    cards: zone.cards.filter((id) => table.cards[id]?.holder === seat),
  }));
  const rows = new Map<string, number[]>();
  for (const zone of [...own, ...shared].filter(({ in_play }) => in_play)) {
    const rowOf = (id: number) => table.cards[id]?.face?.row || zone.name;
    const everywhere = [table.shared, ...table.sides].flatMap(({ zones }) => zones);
    const names = everywhere.filter(({ name }) => name === zone.name).flatMap(({ cards }) => cards.map(rowOf));
    for (const name of names.length > 0 ? [...new Set(names)].sort() : [zone.name])
      rows.set(name, [...(rows.get(name) ?? []), ...zone.cards.filter((id) => rowOf(id) === name)]);
  }
  return rows;
}

/** The areas from the top of the screen to the bottom: the others, the middle, and then the seat that is `near`. */
export function arrange(table: Table, near: number): Area[] {
  const count = table.sides.length;
  const others = Array.from({ length: count - 1 }, (_, step) => (near + 1 + step) % count);
  const seats = [...others, null, near];
  const rows = seats.map((seat) => rowsOf(table, seat));
  const weightOf = (name: string) =>
    Math.max(1, ...rows.map((each) => heaps(table, each.get(name) ?? [], () => false).length));
  return seats.map((seat, place) => {
    const side = seat === null ? table.shared : (table.sides[seat] ?? table.shared);
    const field = [...(rows[place] ?? [])].map(([name, cards]) => ({ name, cards, weight: weightOf(name) }));
    const elsewhere = side.zones.filter(({ in_play }) => !in_play).map(plainlyNamed);
    return {
      side,
      seat,
      field: seat === null ? field.filter(({ cards }) => cards.length > 0) : field,
      spread: elsewhere.filter((zone) => isSpread(table, zone, seat === null)),
      piles: elsewhere.filter((zone) => !isSpread(table, zone, seat === null)),
    };
  });
}

/** Those of `cards` that the areas do not show, such as the ones that a search offers. */
export function outOfSight(table: Table, areas: Area[], cards: number[]): number[] {
  const withAttached = (id: number): number[] => [id, ...(table.cards[id]?.attached.flatMap(withAttached) ?? [])];
  const lying = areas.flatMap(({ field, spread }) => [...field, ...spread]).flatMap((row) => row.cards);
  const shown = new Set(lying.flatMap(withAttached));
  return [...new Set(cards)].filter((id) => !shown.has(id));
}

/** Cards with no numbers that look alike, as lands do, lie in one heap. Those that are `apart` never do. */
export function heaps(table: Table, cards: number[], apart: (card: number) => boolean): number[][] {
  const byLook = new Map<string, number[]>();
  for (const id of cards) {
    const card = table.cards[id];
    const isPlain = card?.face?.figures.length === 0 && card.attached.length === 0 && !apart(id);
    const look = isPlain ? JSON.stringify({ ...card.face, name: "" }) : String(id);
    byLook.set(look, [...(byLook.get(look) ?? []), id]);
  }
  return [...byLook.values()];
}

/** In a supply, cards that look alike lie in one pile. Its first card is one that is `usable`, or else its top. */
export function supplyPiles(table: Table, cards: number[], usable: (card: number) => boolean): number[][] {
  const byLook = new Map<string, number[]>();
  for (const id of cards) {
    const card = table.cards[id];
    const look = card?.face && card.attached.length === 0 ? JSON.stringify(card.face) : String(id);
    const pile = byLook.get(look) ?? [];
    pile.push(id);
    byLook.set(look, pile);
  }
  return [...byLook.values()].map((pile) =>
    pile.toReversed().toSorted((a, b) => Number(usable(b)) - Number(usable(a))),
  );
}
