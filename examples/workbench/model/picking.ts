import type { Table, TableMove } from "riffle-game";

/** Anything on the table that can be clicked. */
export type Thing = { card: number } | { player: number } | { item: number };

export function cardIn(thing: Thing | undefined): number | undefined {
  return thing && "card" in thing ? thing.card : undefined;
}

export interface Offer extends TableMove {
  /** What `apply` takes. */
  index: number;
}

/** Turns clicks on cards and targets into one of a table's moves. */
export class Picking {
  readonly offers: Offer[];
  /** The cards of the move that has been begun. A card that has no move begins none. */
  readonly picked: number[];
  readonly #table: Table;

  constructor(table: Table, moves: TableMove[], clicked: number[]) {
    this.#table = table;
    this.offers = moves.map((move, index) => ({ ...move, index }));
    this.picked = this.#startingWith(clicked).length > 0 ? clicked : [];
  }

  /** The moves of the cards picked so far or, before any is, those that name no card. */
  get current(): Offer[] {
    return this.picked.length > 0 ? this.#startingWith(this.picked) : this.offers.filter(({ cards }) => !cards.length);
  }

  /** Whether a click on it begins a move. */
  isUsable(card: number): boolean {
    return this.#startingWith([card]).length > 0;
  }

  /** Whether a click on it answers the question, or goes on with the move that has been begun. */
  isTarget(thing: Thing): boolean {
    return this.#aimedAt(thing).length > 0;
  }

  /** A click either settles on a move, or changes what is picked. */
  click(thing: Thing): { move: number } | { picked: number[] } {
    const aimed = this.#aimedAt(thing);
    const [only] = aimed;
    const picked = "card" in thing ? [...this.picked, thing.card] : this.picked;
    if (only && aimed.length === 1 && only.cards.length === picked.length) return { move: only.index };
    if (only) return { picked };
    if (!("card" in thing)) return { picked: [] };
    if (this.picked.at(-1) !== thing.card) return { picked: [thing.card] };
    const [move, ...others] = this.current;
    return move && others.length === 0 && move.cards.length === this.picked.length
      ? { move: move.index }
      : { picked: [] };
  }

  #aimedAt(thing: Thing): Offer[] {
    if (!("card" in thing))
      return this.current.filter(
        ({ cards, players, item }) =>
          cards.length === this.picked.length &&
          ("player" in thing ? players.includes(thing.player) : item === thing.item),
      );
    return this.#startingWith([...this.picked, thing.card]).filter(({ answer }) => answer || this.picked.length > 0);
  }

  #startingWith(cards: number[]): Offer[] {
    const named = cards.map((card, place) => this.#standIn(card, place));
    return this.offers.filter((offer) => named.every((card, place) => offer.cards[place] === card));
  }

  /** A game may list the moves of only one of the equal cards in a hand, and that one stands for the others. */
  #standIn(card: number, place: number): number {
    const isNamed = (id: number) => this.offers.some(({ cards }) => cards[place] === id);
    const keyOf = (id: number) => this.#table.cards[id]?.face?.key;
    if (isNamed(card) || keyOf(card) === undefined) return card;
    const hands = this.#table.sides.flatMap(({ zones }) => zones).filter(({ role }) => role === "hand");
    const hand = hands.find(({ cards }) => cards.includes(card));
    return hand?.cards.find((other) => keyOf(other) === keyOf(card) && isNamed(other)) ?? card;
  }
}
