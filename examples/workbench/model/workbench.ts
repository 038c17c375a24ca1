import type { Description, Game, Match, Rules, TextFile } from "riffle-game";
import { Bots } from "./bots";
import { CardFiles } from "./card_files";
import { type DeckList, Decks } from "./decks";
import { messageOf, type Source } from "./engine";
import { download } from "./files";
import { Play, type Player, type StoredPlay, type Surroundings } from "./play";
import { Review } from "./review";
import { type Setup, Storage, type Stored } from "./storage";

export type Screen = "play" | "inspect" | "edit";

export interface Notice {
  text: string;
  bad?: boolean;
  action?: { label: string; run: () => void };
}

export const usualBot = "mcts:200";
const usualPause = 600;
const typingPause = 250;
const storingPause = 1000;

/** The page's whole state: one game, its edits, and the match in hand. */
export class Workbench {
  readonly description: Description;
  readonly cardFiles: CardFiles;
  screen: Screen = "play";
  play: Play | undefined;
  review: Review | undefined;
  notice: Notice | undefined;
  setup: Setup;
  pause: number;
  onChange = () => {};

  readonly #storage: Storage;
  readonly #lists: Record<string, DeckList[]>;
  readonly #decks = new Map<string, Decks>();
  readonly #around: Surroundings = { bots: new Bots(), pause: () => this.pause, changed: () => this.changed() };
  /** A stored match that no longer opens is kept until another begins. */
  #unopened: StoredPlay | undefined;
  #storing: number | undefined;
  #checking: number | undefined;
  #superseded = false;

  constructor(readonly game: Game) {
    this.description = game.describe();
    this.#storage = new Storage(this.description.name);
    const stored: Stored = this.attempt(() => this.#storage.read(), "The last visit cannot be restored") ?? {};
    this.cardFiles = new CardFiles(game, this.description, stored.cardFiles);
    this.#lists = stored.decks ?? {};
    this.pause = stored.pause ?? usualPause;
    const isKnown = stored.setup && this.description.rule_sets.includes(stored.setup.rules);
    this.setup = isKnown && stored.setup ? stored.setup : this.usualSetup(this.description.rules);
    if (stored.play) this.#restore(stored.play);
    else this.attempt(() => this.start(this.setup));

    addEventListener("pagehide", () => this.#storing !== undefined && this.#store());
    this.#storage.watch(() => {
      this.#superseded = true;
      this.notice = {
        text: "This game is open in another tab too. What you do here is no longer kept.",
        bad: true,
        action: { label: "Catch up", run: () => location.reload() },
      };
      this.onChange();
    });
  }

  get rulesName(): string {
    return this.play?.source.rules ?? this.setup.rules;
  }

  changed() {
    this.#storing ??= setTimeout(() => this.#store(), storingPause);
    this.onChange();
  }

  tell(notice: Notice | undefined) {
    this.notice = notice;
    this.onChange();
  }

  /** Does something that may be refused, and shows why if it is. */
  attempt<Result>(work: () => Result, lead?: string, action?: Notice["action"]): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.tell({ text: lead ? `${lead}: ${messageOf(error)}` : messageOf(error), bad: true, action });
      return undefined;
    }
  }

  decksOf(rules: string): Decks {
    let decks = this.#decks.get(rules);
    if (!decks) {
      const builtIn = this.#withRules(
        { rules, cards: [], sets: [] },
        (open) => new Map(open.describe().decks.map((name) => [name, open.checkDeck(name)])),
      );
      this.#decks.set(rules, (decks = new Decks(builtIn, (this.#lists[rules] ??= []))));
    }
    return decks;
  }

  usualSetup(rules: string, count = this.description.least_players): Setup {
    const builtIn = [...this.decksOf(rules).builtIn.keys()];
    const seats = Array.from({ length: count }, (_, seat): Setup["seats"][number] => ({
      deck: builtIn[seat % builtIn.length] ?? "",
      player: seat === 0 ? "human" : usualBot,
    }));
    return { rules, seats, seed: "" };
  }

  /** Throws if the cards or a deck are refused, and the match in hand then stays. */
  start(setup: Setup) {
    const source = this.cardFiles.source(setup.rules);
    const decks = this.decksOf(setup.rules);
    const rules = this.game.open(source);
    const match = rules.start({
      decks: decks.names.length > 0 ? setup.seats.map(({ deck }) => decks.deck(deck)) : undefined,
      seed: setup.seed === "" ? undefined : BigInt(setup.seed),
    });
    this.setup = setup;
    this.#sitDown(match, rules, source);
  }

  /** Opens a save or a record with the edited cards, under the rule set that it names. It throws as `start` does. */
  open(file: TextFile) {
    const match = this.#withRules(this.cardFiles.source(), (rules) => rules.load(file.text));
    const source = this.cardFiles.source(JSON.parse(match.save()).about.rules);
    this.#sitDown(match, this.game.open(source), source);
    if (match.notes.length > 0) this.tell({ text: match.notes.join("\n") });
  }

  download(kind: "save" | "record") {
    if (!this.play) return;
    download({ name: `${this.description.name}-${kind}.json`, text: this.play.match[kind]() });
    const files = this.play.source.cards.map(({ name }) => ` --cards ${name}`).join("");
    if (files) this.tell({ text: `This match has your cards. Download them too, and give the terminal${files}.` });
  }

  show(screen: Screen) {
    if (screen === this.screen) return;
    const wasEditing = this.screen === "edit";
    this.review?.close();
    this.review = undefined;
    this.screen = screen;
    this.notice = undefined;
    if (wasEditing) this.applyCards();
    if (screen === "edit") this.#check();
    const { play } = this;
    if (screen === "inspect" && play) this.review = this.attempt(() => new Review(play));
    this.onChange();
  }

  cardsEdited() {
    clearTimeout(this.#checking);
    this.#checking = setTimeout(() => this.#check(), typingPause);
    this.changed();
  }

  /** Whether the match is played with other cards than those in the editor. */
  get cardsAreAhead(): boolean {
    return !!this.play && JSON.stringify(this.cardFiles.source(this.rulesName)) !== JSON.stringify(this.play.source);
  }

  applyCards() {
    const { play } = this;
    if (!play || !this.cardsAreAhead) return;
    this.#check();
    if (this.cardFiles.mistakes.length > 0) {
      const action = { label: "Fix them", run: () => this.show("edit") };
      return this.tell({ text: "The cards have mistakes, so the match goes on with the old ones.", bad: true, action });
    }
    const source = this.cardFiles.source(this.rulesName);
    const again = { label: "Try again", run: () => this.applyCards() };
    const changed = this.attempt(() => play.changeCards(this.game.open(source), source), "The old cards stay", again);
    if (!changed) return;
    const news = changed.length > 0 ? `the new ${changed.join(", ")}` : "your cards. None in it plays differently";
    this.tell({ text: `The match goes on with ${news}.` });
  }

  #withRules<Result>(source: Source, use: (rules: Rules) => Result): Result {
    const rules = this.game.open(source);
    try {
      return use(rules);
    } finally {
      rules.close();
    }
  }

  #check() {
    clearTimeout(this.#checking);
    this.cardFiles.check(this.rulesName);
    this.onChange();
  }

  #sitDown(match: Match, rules: Rules, source: Source) {
    const players = match.standing().names.map((_, seat): Player => this.setup.seats[seat]?.player ?? usualBot);
    const play = new Play(match, rules, source, players, this.#around);
    this.review?.close();
    this.play?.close();
    this.review = this.notice = this.#unopened = undefined;
    this.play = play;
    this.screen = "play";
    this.changed();
  }

  #restore(stored: StoredPlay) {
    const file = { name: `${this.description.name}-record.json`, text: stored.record };
    this.play = this.attempt(
      () => {
        const rules = this.game.open(stored.source);
        return new Play(rules.load(stored.record), rules, stored.source, stored.players, this.#around, stored.earlier);
      },
      "The last match does not open in this build of the game",
      { label: "Download its record", run: () => download(file) },
    );
    if (!this.play) this.#unopened = stored;
  }

  #store() {
    clearTimeout(this.#storing);
    this.#storing = undefined;
    if (this.#superseded) return;
    const { setup, pause } = this;
    const play = this.play?.stored() ?? this.#unopened;
    this.attempt(
      () => this.#storage.write({ cardFiles: this.cardFiles.stored(), decks: this.#lists, setup, pause, play }),
      "The browser cannot keep your work, so download what you need",
    );
  }
}
