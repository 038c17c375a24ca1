// Any game's table, in words. A card's id is its place in `cards`, and holds for that table only.

export interface Table {
  turn: number;
  active: number | null;
  /** Empty in a game with one phase. */
  phase: string;
  /** One for each seat. */
  sides: Side[];
  shared: Side;
  /** Null for a card that is out of the game. */
  cards: (TableCard | null)[];
  /** Bottom first. */
  stack: StackItem[];
  /** Null unless the viewer may move. */
  decision: Decision | null;
}

export interface Side {
  name: string;
  out: boolean;
  figures: Figure[];
  zones: TableZone[];
}

export interface Figure {
  name: string;
  value: string;
  /** What it was to begin with, or empty. */
  printed: string;
}

export interface TableZone {
  name: string;
  role: "none" | "deck" | "hand" | "discard";
  seen: "by_everyone" | "by_owner" | "by_nobody";
  in_play: boolean;
  cards: number[];
}

export interface TableCard {
  /** Its controller in play, and elsewhere its owner. */
  holder: number | null;
  attached: number[];
  beneath: number | null;
  /** Null if the viewer does not know it. */
  face: CardFace | null;
}

export interface CardFace {
  key: string;
  name: string;
  cost: string;
  kind: string;
  text: string;
  figures: Figure[];
  marks: string[];
  row: string;
  turned: boolean;
}

export interface StackItem {
  id: number;
  title: string;
  text: string;
  controller: number | null;
}

export interface Decision {
  /** The open question, if there is one. */
  prompt: string;
  /** Nothing is going on that should stop a player who is skipping. */
  quiet: boolean;
  /** Any number within these will do, listed or not. */
  numbers: { least: number; most: number } | null;
  /** In the order that `apply` counts them. */
  moves: TableMove[];
}

export interface TableMove {
  text: string;
  /** It passes, or picks nothing more. */
  idle: boolean;
  /** It is a pick for the open question. */
  answer: boolean;
  /** What it names, in the order of its fields. */
  cards: number[];
  players: number[];
  item: number | null;
}

export interface Explanation {
  stat: string;
  value: string;
  steps: { source: string; operation: string; condition: string; reads: string[] }[];
}
