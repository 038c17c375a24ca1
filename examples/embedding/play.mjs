// Plays one game from JavaScript, a search against random play, and then a batch:  node play.mjs build/web/lanes

import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

/** @type {typeof import("../../cmake/game/web/index.js")} */
const { load } = await import(pathToFileURL(join(process.argv[2] ?? "build/web/lanes", "index.js")).href);

// [play]
const game = await load();
const match = game.start({ seed: 1 });
match.subscribe(null); // As a spectator.
while (!match.over) match.apply(match.suggest(match.toMove === 0 ? "mcts:100" : "random"));

for (const line of match.news(null).story) console.log(line.text);
console.log(match.standing().verdict);

const totals = game.simulate({ games: 200, seed: 1 });
console.log(`In ${totals.games} random games the first player won ${totals.wins[0]}.`);
// [/play]
