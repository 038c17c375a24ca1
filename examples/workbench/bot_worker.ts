// Thinks for the bots, off the page's thread.

import type { Rules } from "riffle-game";
import type { Answer, Puzzle } from "./model/bots";
import { loadGame, messageOf } from "./model/engine";

const loading = loadGame();
let opened: { source: string; rules: Rules } | undefined;

async function solve({ source, save, seat, bot }: Puzzle): Promise<number> {
  const game = await loading;
  const key = JSON.stringify(source);
  if (opened?.source !== key) {
    opened?.rules.close();
    opened = { source: key, rules: game.open(source) };
  }
  const match = opened.rules.load(save);
  try {
    return match.suggest(bot, seat);
  } finally {
    match.close();
  }
}

onmessage = async ({ data }: MessageEvent<Puzzle>) => {
  const answer: Answer = await solve(data).then(
    (move) => ({ move }),
    (error) => ({ error: messageOf(error) }),
  );
  postMessage(answer);
};
