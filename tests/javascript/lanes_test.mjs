// Runs beside a node_modules that has the package of lanes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { load, RiffleError } from "lanes";

const game = await load();
const imps = [0, 1].map(() => ({ name: "imps", text: "30 Imp" }));
const withImp = (steps) => game.open({ cards: [{ name: "sét.csv", text: `name;defense;abilities\nImp;1;${steps}` }] });
const health = (match, seat) => match.view(null).game.seats[seat].health;

test("a match goes on with cards that are changed in memory", () => {
  const match = withImp("on_summon(itself): damage(opponent, 1)").start({ decks: imps, seed: 1 });
  match.subscribe(1);
  match.apply(0);
  assert.equal(match.news(1).story.at(-1).text, "Imps-2 is at 29 health.");
  assert.deepEqual(match.reload(withImp("on_summon(itself): damage(opponent, 3)")), ["Imp"]);
  match.submit(match.moves()[0].action);
  assert.equal(health(match, 1), 30 - 1 - 3);
  match.undo(0, { anyway: true });
  assert.equal(health(match, 1), 30 - 1);
  assert.deepEqual(match.history(), { made: 0, undone: 1 });
});

test("bad input is refused, and the match goes on", () => {
  const match = game.start({ seed: 1 });
  const before = match.save();
  for (const [misuse, message] of [
    [() => match.apply(99), /there is no move 99/],
    [() => match.apply(0.5), /not a whole number/],
    [() => match.apply(2 ** 32), /not a whole number/],
    [() => match.apply(undefined), /not a whole number/],
    [() => match.apply(0, 1), /seat 0 is to move/],
    [() => match.view(), /not a whole number/],
    [() => match.view(-1), /there is no seat -1/],
    [() => match.submit({ Fly: {} }), /Fly/],
    [() => match.submit(), /an action is an object/],
    [() => match.suggest("random\0"), /zero byte/],
    [() => game.load("{"), /ends too soon/],
    [() => game.load("[".repeat(100_000)), /nested deeper/],
    [() => game.load(new Uint8Array([0xff, 0xfe, 0x7b, 0])), /UTF-16/],
    [() => game.start({ seed: 2 ** 60 }), /as a bigint/],
    [() => game.start({ seed: NaN }), /seed/],
    [() => game.start({ decks: ["dawn", "noon"] }), /dawn and dusk/],
    [() => game.checkDeck({ name: "mine", text: "30 Hsuh" }), /mine:1: unknown card "Hsuh"/],
    [() => withImp("on_summon(itself): damge(opponent, 1)"), /sét.csv:2:abilities: Imp: there is no word "damge"/],
    [() => withImp("(".repeat(5000)), /sét.csv:2:abilities/],
  ])
    assert.throws(misuse, { name: "RiffleError", kind: "refused", message });
  assert.equal(match.save(), before);
  while (!match.over) match.apply(0);
  assert.equal(match.standing().winners.length, 1);
});

test("what is closed, or from another instance, is an error", async () => {
  const match = game.start();
  const other = await load({ wasm: readFileSync(new URL(import.meta.resolve("lanes/engine.wasm"))) });
  assert.throws(() => match.reload(other), { kind: "closed" });
  match.close();
  match.close();
  assert.throws(() => match.moves(), RiffleError);
});

test("a match with no seed is dealt from a secret key", () => {
  assert.notEqual(game.start().save(), game.start().save());
});

test("a policy can observe and act", () => {
  const match = game.start({ seed: 1 });
  const { features, actions } = match.legend();
  const { observation, mask } = match.observe(0);
  assert.equal(observation[features.indexOf("seats.you.health")], 30);
  assert.equal(mask.filter(Boolean).length, match.moves().length);
  match.act(actions.indexOf("EndTurn"));
  assert.equal(match.toMove, 1);
});

test("rules that are collected give up their handle", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const forgotten = { handle: game.open().handle };
  const match = game.start();
  for (let tries = 0; tries < 10; ++tries) {
    collect();
    await setImmediate();
  }
  assert.throws(() => match.reload(forgotten), { kind: "closed" });
});
