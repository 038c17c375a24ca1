import type { Bot, Line, Match, Obstacle, Rules, Standing, Table, Viewer } from "riffle-game";
import type { Bots } from "./bots";
import { messageOf, type Source } from "./engine";

export type Player = "human" | Bot;

export interface StoredPlay {
  source: Source;
  players: Player[];
  record: string;
  /** Each seat's log and then the spectator's, from before the cards last changed. */
  earlier: Line[][];
}

export interface Surroundings {
  bots: Bots;
  /** How many milliseconds a move stays on the screen before one that nobody chooses follows it. */
  pause(): number;
  changed(): void;
}

/** A match that is being played at this screen. All that it shows is one viewer's. */
export class Play {
  viewer: Viewer = null;
  table: Table;
  standing: Standing;
  /** What the page waits for. At a `handover` it shows only what anybody may know. */
  state: "waiting" | "thinking" | "deciding" | "handover" | "over" = "waiting";
  /** Why the match cannot go on by itself. */
  trouble = "";

  #earlier: Line[][];
  #logs = new Map<Viewer, Line[]>();
  #choices: { made: number; seat: number }[] = [];
  #obstacles: Obstacle[] | undefined;
  #skipping: number | undefined;
  #running = false;
  #timer: number | undefined;
  readonly #around: Surroundings;

  constructor(
    readonly match: Match,
    public rules: Rules,
    public source: Source,
    public players: Player[],
    around: Surroundings,
    earlier: Line[][] = [],
  ) {
    this.#around = around;
    this.#earlier = earlier;
    this.standing = match.standing();
    this.#seat();
    this.table = match.table(this.viewer);
  }

  get log(): Line[] {
    return [...(this.#earlier[this.viewer ?? this.players.length] ?? []), ...this.#story(this.viewer)];
  }

  get cardsHaveChanged(): boolean {
    return this.#earlier.length > 0;
  }

  get canUndo(): boolean {
    return this.#choices.length > 0 && this.state !== "handover";
  }

  get obstacles(): Obstacle[] {
    if (this.state !== "deciding" || this.viewer === null) return [];
    return (this.#obstacles ??= this.match.obstacles(this.viewer));
  }

  stored(): StoredPlay {
    const record = JSON.stringify(JSON.parse(this.match.record()));
    return { source: this.source, players: this.players, record, earlier: this.#earlier };
  }

  /** Bots, and moves that nobody chooses, wait while the table is out of sight. */
  run(running: boolean) {
    if (running === this.#running) return;
    this.#running = running;
    this.#goOn();
  }

  retry() {
    this.#goOn();
  }

  choose(move: number) {
    this.#make((seat) => this.match.apply(move, seat));
  }

  chooseNumber(number: number) {
    this.#make((seat) => this.match.submit({ Choose: { option: { int: number } } }, seat));
  }

  /** Passes now, and for as long as nothing needs this player. */
  skip(pass: number) {
    this.#skipping = this.viewer ?? undefined;
    this.choose(pass);
  }

  concede() {
    this.#make((seat) => this.match.concede(seat));
  }

  takeSeat() {
    this.viewer = this.match.toMove;
    this.#goOn();
  }

  setPlayers(players: Player[]) {
    this.players = players;
    this.#choices = [];
    this.#seat();
    this.#goOn();
  }

  /** Takes back the last move that a person chose. Unless `anyway`, it throws if that revealed something. */
  undo(anyway: boolean) {
    const choice = this.#choices.at(-1);
    if (!choice) return;
    const before = this.match.history().made;
    try {
      while (this.match.history().made > choice.made) this.match.undo(choice.seat, { anyway });
    } catch (error) {
      this.match.seek(before);
      this.#logs.clear();
      throw error;
    }
    this.goBackTo(choice.made);
  }

  goBackTo(made: number) {
    this.match.seek(made);
    this.#choices = this.#choices.filter((choice) => choice.made < made);
    this.#logs.clear();
    this.#skipping = undefined;
    this.#goOn();
  }

  /** Goes on with other cards, and names those that differ. If it throws, nothing has changed. */
  changeCards(rules: Rules, source: Source): string[] {
    const viewers = [...this.players.keys(), null];
    const logs = viewers.map((viewer, place) => [...(this.#earlier[place] ?? []), ...this.#story(viewer)]);
    const changed = this.match.reload(rules);
    this.rules.close();
    this.rules = rules;
    this.source = source;
    this.#earlier = logs.map((log) => [...log, { kind: "effect", text: "The cards are edited." }]);
    this.#choices = [];
    this.#logs.clear();
    this.#goOn();
    return changed;
  }

  close() {
    this.#halt();
    this.match.close();
    this.rules.close();
  }

  #seat() {
    const humans = [...this.players.keys()].filter((seat) => this.players[seat] === "human");
    this.viewer = humans.length === 1 ? (humans[0] ?? null) : null;
  }

  /** A viewer's log is told once from the start, and from then on grows by their news. */
  #story(viewer: Viewer): Line[] {
    let log = this.#logs.get(viewer);
    if (!log) {
      this.match.subscribe(viewer);
      this.match.news(viewer);
      const [opening = [], ...moves] = this.match.story(viewer);
      this.#logs.set(viewer, (log = [...(this.cardsHaveChanged ? [] : opening), ...moves.flat()]));
    }
    log.push(...this.match.news(viewer).story);
    return log;
  }

  #make(move: (seat: number) => void) {
    if (this.state !== "deciding" || this.viewer === null) return;
    const choice = { made: this.match.history().made, seat: this.viewer };
    move(this.viewer);
    this.#choices.push(choice);
    this.#goOn(this.#around.pause());
  }

  #halt() {
    clearTimeout(this.#timer);
    this.#around.bots.stop();
  }

  #show(state: Play["state"]) {
    this.state = state;
    this.standing = this.match.standing();
    this.table = this.match.table(this.viewer);
    this.#obstacles = undefined;
    this.#around.changed();
  }

  #goOn(pause = 0) {
    this.#halt();
    this.trouble = "";
    if (this.#stopsForPerson()) return;
    this.#show("waiting");
    this.#moveAfter(pause);
  }

  /** Shows the end of the match, or a decision that a person must make, if it has come to either. */
  #stopsForPerson(): boolean {
    const seat = this.match.toMove;
    if (seat !== null && (this.players[seat] !== "human" || this.#obviousMove(seat) !== undefined)) return false;
    if (seat === this.#skipping) this.#skipping = undefined;
    if (seat !== null && seat !== this.viewer) this.viewer = null;
    this.#show(seat === null ? "over" : seat === this.viewer ? "deciding" : "handover");
    return true;
  }

  /** A player's only move, or the pass of one who is skipping. */
  #obviousMove(seat: number): number | undefined {
    if (this.match.moves(seat).length === 1) return 0;
    const decision = seat === this.#skipping ? this.match.table(seat).decision : null;
    const pass = decision?.quiet && !decision.prompt ? decision.moves.findIndex(({ idle }) => idle) : -1;
    return pass < 0 ? undefined : pass;
  }

  #moveAfter(pause: number) {
    if (this.#running) this.#timer = setTimeout(() => this.#guarded(() => this.#moveByItself()), pause);
  }

  #moveByItself() {
    const seat = this.match.toMove;
    if (seat === null) return;
    const bot = this.players[seat];
    const obvious = this.#obviousMove(seat);
    if (obvious !== undefined) return this.#applyUnasked(obvious, seat);
    if (!bot || bot === "human") return;
    this.#around.bots.think({ source: this.source, save: this.match.save(), seat, bot }, (answer) =>
      this.#guarded(() => {
        if ("error" in answer) throw new Error(`The bot cannot move: ${answer.error}`);
        this.#applyUnasked(answer.move, seat);
      }),
    );
    this.state = "thinking";
    this.#around.changed();
  }

  /** A move of which there is nothing to tell, as most passes are, is neither drawn nor waited on. */
  #applyUnasked(move: number, seat: number) {
    const told = this.#story(this.viewer).length;
    this.match.apply(move, seat);
    if (this.#story(this.viewer).length > told) this.#goOn(this.#around.pause());
    else if (!this.#stopsForPerson()) this.#moveAfter(0);
  }

  #guarded(work: () => void) {
    try {
      work();
    } catch (error) {
      this.trouble = messageOf(error);
      this.#around.changed();
    }
  }
}
