import type { Line, Match, Onlooker, Table } from "riffle-game";
import type { Play } from "./play";

/** A walk through a match's history. It has a copy of its own, so the match stays where it is. */
export class Review {
  readonly match: Match;
  readonly last: number;
  position: number;
  onlooker: Onlooker;
  table: Table;
  /** What the onlooker is told of the opening, and of each move. */
  story: Line[][];
  readonly #played: Match;

  constructor(play: Play) {
    this.#played = play.match;
    this.match = play.rules.load(play.match.record());
    this.position = this.last = this.match.history().made;
    this.onlooker = play.viewer;
    this.story = this.#played.story(this.onlooker);
    this.table = this.match.table(this.onlooker);
  }

  seek(position: number) {
    this.match.seek(position);
    this.position = position;
    this.table = this.match.table(this.onlooker);
  }

  /** To the nearest move of which there is something to tell, or else to that end. */
  step(direction: 1 | -1) {
    let position = this.position + direction;
    while (position > 0 && position < this.last && this.story[position]?.length === 0) position += direction;
    this.seek(Math.max(0, Math.min(this.last, position)));
  }

  seeAs(onlooker: Onlooker) {
    this.story = this.#played.story(onlooker);
    this.onlooker = onlooker;
    this.table = this.match.table(onlooker);
  }

  close() {
    this.match.close();
  }
}
