// RIFFLE_WEB is the folder of the games' modules, and RIFFLE_BIN that of their programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const built = readdirSync(env.RIFFLE_WEB).filter((name) => existsSync(join(env.RIFFLE_WEB, name, "index.js")));
assert.ok(built.includes("lanes"));

for (const name of built) {
  const { load } = await import(pathToFileURL(join(env.RIFFLE_WEB, name, "index.js")));
  const game = await load();
  const ruleSets = game.describe().rule_sets;

  for (const ruleSet of ruleSets) {
    const rules = game.open({ rules: ruleSet });
    const terminal = (...words) =>
      execFileSync(join(env.RIFFLE_BIN, name), [...words, ...(ruleSets.length > 1 ? ["--rules", ruleSet] : [])]);

    test(`${name}, ${ruleSet}: a batch has the totals that the terminal gives`, () => {
      const seed = 2n ** 63n + 5n;
      for (const [games, bot] of [
        [12, "random"],
        [1, "mcts:3"],
      ]) {
        const expected = JSON.parse(terminal("simulate", "--games", games, "--seed", seed, "--bots", bot, "--json"));
        assert.deepEqual({ ...rules.simulate({ games, seed, bots: [bot] }), seconds: 0 }, { ...expected, seconds: 0 });
      }
    });

    test(`${name}, ${ruleSet}: a save goes on in the terminal, and its record comes back`, (t) => {
      const folder = mkdtempSync(join(tmpdir(), "riffle-"));
      t.after(() => rmSync(folder, { recursive: true }));
      const [save, record] = [join(folder, "save.json"), join(folder, "record.json")];
      const match = rules.start({ seed: 1 });
      for (let moves = 0; moves < 8; ++moves) match.apply(match.suggest("random"));
      writeFileSync(save, match.save());
      terminal("play", "--load", save, "--bots", "random", "--record", record);

      const finished = game.load(readFileSync(record));
      assert.ok(finished.over);
      finished.seek(0);
      assert.deepEqual(finished.view(0), match.view(0));
    });
  }
}
