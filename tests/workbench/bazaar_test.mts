// The deck-builder of tests/consumer. Only .ci/full builds it for the web.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deal, download, playToTheEnd, terminal, visit, web } from "./support.mts";

const skip = !existsSync(join(web, "bazaar"));

test("a supply lies in piles, and a whole game is played against the game's own bot", { skip }, async (t) => {
  const page = await visit(t, "bazaar");
  await deal(page, { "Player 2": "Bot forge" });
  const piles = page.locator(".middle .card");
  assert.deepEqual(await piles.locator(".copies").allInnerTexts(), ["×40", "×30", "×8", "×10"]);

  // A first hand has at most 5 Coins.
  await piles.filter({ hasText: "Castle" }).click();
  await page.getByText(/it costs 8 and you have [2-5]/i).waitFor();

  await playToTheEnd(page);
  const verdict = await page.locator(".prompt p").innerText();
  assert.ok(terminal("bazaar", "replay", await download(page, "Download record")).includes(verdict));
});
