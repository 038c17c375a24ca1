import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, download, moduleOf, playToTheEnd, terminal, visit } from "./support.mts";

for (const game of ["tutorial", "quickstart", "lanes", "duel", "creatures"]) {
  const { rule_sets } = (await moduleOf(game)).describe();
  for (const rules of rule_sets)
    test(`${game}, ${rules}: a whole game is played by clicks, and the terminal replays it`, async (t) => {
      const page = await visit(t, game);
      await deal(page, { ...(rule_sets.length > 1 && { Rules: rules }), "Player 2": "Random bot" });
      await playToTheEnd(page);

      const verdict = await page.locator(".prompt p").innerText();
      assert.match(verdict, /(wins|is drawn) on turn \d+/);
      assert.ok(terminal(game, "replay", await download(page, "Download record")).includes(verdict));
    });
}
