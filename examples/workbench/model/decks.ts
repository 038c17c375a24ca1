import type { Deck } from "riffle-game";

export interface DeckList {
  name: string;
  text: string;
}

/** The decks of one rule set: the built-in ones, and lists that add to them or take their place. */
export class Decks {
  constructor(
    /** Each one's list, by its name. */
    readonly builtIn: Map<string, string>,
    readonly lists: DeckList[],
  ) {}

  get names(): string[] {
    return [...new Set([...this.builtIn.keys(), ...this.lists.map(({ name }) => name)])];
  }

  listCalled(name: string): DeckList | undefined {
    return this.lists.find((list) => list.name === name);
  }

  deck(name: string): Deck {
    const list = this.listCalled(name);
    return list ? { name: `${name}.txt`, text: list.text } : name;
  }

  text(name: string): string {
    return this.listCalled(name)?.text ?? this.builtIn.get(name) ?? "";
  }

  put(name: string, text: string) {
    const list = this.listCalled(name);
    if (list) list.text = text;
    else this.lists.push({ name, text });
  }

  discard(name: string) {
    const list = this.listCalled(name);
    if (list) this.lists.splice(this.lists.indexOf(list), 1);
  }

  unusedName(stem: string): string {
    let name = stem;
    for (let count = 2; this.names.includes(name); ++count) name = `${stem}-${count}`;
    return name;
  }
}
