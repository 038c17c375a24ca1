// The compiler checks this against the types that were made for lanes. It does not run.

import { load, type types } from "lanes";

// [types]
const game = await load();
const match = game.start({ decks: ["dawn", "dusk"] });

const { seats, cards } = match.view(0).game;
const health: number | undefined = seats[0]?.health;
const lanes: types.Lane[] = cards.map((card) => card.marks.lane);

for (const { action } of match.moves()) if ("Summon" in action) console.log(action.Summon.lane, health, lanes);
match.submit({ EndTurn: {} });
// [/types]

// @ts-expect-error There are two lanes.
match.submit({ Summon: { card: 1, lane: "middle" } });
// @ts-expect-error There is no such move.
match.submit({ Fly: {} });
// @ts-expect-error A player has health.
console.log(seats[0]?.life);
// @ts-expect-error A card's cost is a number.
game.describe().cards.find((card) => card.printed.cost === "1");
