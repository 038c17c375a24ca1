// What every game's module has. Riffle's manual explains it, in docs/javascript.md.

import type { Explanation, Table } from "./table.js";
import type { Action, Printed, Report, Stats, View } from "./types.js";

export type { Action, Printed, Report, Stats, View };

/** A deck list or a card file, and what messages call it. */
export interface TextFile {
  name: string;
  text: string;
}

/** The name of a built-in deck, or a list. */
export type Deck = string | TextFile;
/** A number must be a safe integer. A `bigint` may have 64 bits. */
export type Seed = number | bigint;
/** One of Riffle's bots, or any of the description's `bots`. */
export type Bot = "random" | "mcts" | `mcts:${number}` | (string & {});
/** A seat, counted from 0, or `null` for a spectator. */
export type Viewer = number | null;
/** A viewer or, for debugging, `"all"`, from whom nothing is hidden. */
export type Onlooker = Viewer | "all";

/** The game with its default rules and built-in cards. */
export interface Game extends Omit<Rules, "close"> {
  /** Another rule set, or more cards. */
  open(options?: { rules?: string; cards?: TextFile[]; sets?: TextFile[] }): Rules;
  /** The cells of a card file, or else of the built-in ones. */
  sheets(file?: TextFile): Sheet[];
}

/** A rule set with its cards. */
export interface Rules {
  describe(): Description;
  /** A deck as it was read. If anything is wrong with it, the error says all of that. */
  checkDeck(deck: Deck): string;
  /** Plays a batch, as the command `simulate --json` does. */
  simulate(options?: { decks?: Deck[]; games?: number; seed?: Seed; first?: number; bots?: Bot[] }): Totals;
  /** Deals a match. With no seed, its chance comes from a secret key. */
  start(options?: { decks?: Deck[]; seed?: Seed; game?: number }): Match;
  /** Goes on from a save, or from the end of a record. */
  load(text: string | Uint8Array): Match;
  /** Frees it now, rather than when it is collected. Its matches go on. */
  close(): void;
}

/** One game, with its history. A `player` is by default the one to move. */
export interface Match {
  /** What whoever loaded the match should be told, such as that its cards have changed since. */
  readonly notes: string[];
  readonly over: boolean;
  /** The first of those who may move, or `null` once the match is over. */
  readonly toMove: number | null;
  /** What anybody may know of how the match stands. */
  standing(): Standing;
  /** All that a viewer may know. */
  view(viewer: Viewer): View;
  /** The board, as the terminal shows it to a viewer. */
  board(viewer: Viewer): string;
  /** The table in words, for a client that draws any game. */
  table(onlooker: Onlooker): Table;
  /** How each stat of a player, or of a card of that table, was worked out. */
  explain(onlooker: Onlooker, subject: { card: number } | { player: number }): Explanation[];
  /** The lines of the opening, and then those of each move made. For `"all"`, they have each effect's steps. */
  story(onlooker: Onlooker): Line[][];
  /** From now on, keeps what a viewer sees happen. */
  subscribe(viewer: Viewer): void;
  /** Hands over a viewer's reports and story since the last call. */
  news(viewer: Viewer): News;

  /** A player's legal moves, with their cards in the ids of that player's view. */
  moves(player?: number): Move[];
  /** Moves that a player might try, and why each is refused. */
  obstacles(player?: number): Obstacle[];
  /** The index of a bot's move. The bot knows only what the player does. */
  suggest(bot?: Bot, player?: number): number;
  /** Makes the move at an index of `moves()`. */
  apply(index: number, player?: number): void;
  /** Makes a move from its action, or says why it is refused. */
  submit(action: Action, player?: number): void;
  concede(player: number): void;
  /** Takes back a player's last move, and all since. It refuses if that revealed something. */
  undo(player: number, options?: { anyway?: boolean }): void;
  /** How many moves have been made, and taken back. Secret picks count too, so do not tell the players. */
  history(): { made: number; undone: number };
  /** Goes back, or forward again, to where this many moves had been made. */
  seek(moves: number): void;

  /** The match as JSON text, which holds every secret. */
  save(): string;
  /** The same for its opening and all its moves. */
  record(): string;
  /** Goes on with other cards, and names those of the match that have changed. */
  reload(rules: Rules | Game): string[];

  /** What each place of an observation, and each action, stands for. */
  legend(): { features: string[]; actions: string[] };
  /** A player's observation and mask, as a policy was trained on them. */
  observe(player: number): { observation: Float32Array; mask: Uint8Array };
  /** Makes the move that has this place in the mask. */
  act(action: number, player?: number): void;

  /** Frees it now, rather than when it is collected. */
  close(): void;
}

export interface Totals {
  games: number;
  wins: number[];
  /** The games that had several winners. They count in `wins` for each. */
  shared: number;
  draws: number;
  decisions: number;
  turns: number;
  seconds: number;
  signature: string;
}

export interface Move {
  text: string;
  action: Action;
  cards: number[];
}

export interface Obstacle {
  move: string;
  reason: string;
  /** The player's cards that would make this move. */
  cards: number[];
}

export interface Standing {
  names: string[];
  over: boolean;
  to_move: number | null;
  deciders: number[];
  turn: number;
  ending: string;
  cut_short: boolean;
  winners: number[];
  rewards: number[];
  verdict: string;
}

export interface News {
  reports: Report[];
  story: Line[];
}

export interface Line {
  kind: "heading" | "action" | "effect" | "step";
  text: string;
}

export interface Sheet {
  name: string;
  /** The header's place among the rows. */
  header: number;
  /** Each ends with its last filled cell. */
  rows: string[][];
}

export interface Zone {
  name: string;
  seen: "by_everyone" | "by_owner" | "by_nobody";
  role: "none" | "deck" | "hand" | "discard";
  in_play: boolean;
  shared: boolean;
  capacity: number | null;
}

export interface Card {
  key: string;
  name: string;
  text: string;
  display: string;
  printed: Printed;
  stats: Stats;
  abilities: string[];
  extras: Record<string, string>;
}

export interface Ability {
  key: string;
  name: string;
  kind: string;
  text: string;
  words: string;
}

/** The part of JSON Schema that a description uses. */
export interface Schema {
  $ref?: string;
  type?: string;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean;
}

export interface Description {
  riffle: string;
  name: string;
  summary: string;
  least_players: number;
  most_players: number;
  rule_sets: string[];
  rules: string;
  decks: string[];
  /** The names of the game's own bots. */
  bots: string[];
  zones: Zone[];
  phases: string[];
  moves: string[];
  events: string[];
  stats: string[];
  cards: Card[];
  abilities: Ability[];
  /** Whether the game reads sheets, files of its own format, or neither. */
  card_files: "sheets" | "own" | null;
  words: string | null;
  types: { $defs: Record<string, Schema> };
}
