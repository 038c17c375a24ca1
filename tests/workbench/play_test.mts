import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  clicker,
  deal,
  dealOwnDeck,
  download,
  handOf,
  moduleOf,
  playToTheEnd,
  press,
  settled,
  terminal,
  upload,
  visit,
} from "./support.mts";

const lanes = await moduleOf("lanes");
const ownField = (page: Page) => page.locator(".near .field .card");

test("no card that the seat has not seen is ever in the document", async (t) => {
  const page = await visit(t, "lanes");
  await deal(page, { "Player 2": "Random bot" });
  // The two decks have no card in common, and every card that is played stays in sight.
  const theirs = lanes.describe().cards.flatMap(({ name }) => (lanes.checkDeck("dusk").includes(name) ? [name] : []));
  const watcher = await page.evaluateHandle((names) => {
    const found = new Set<string>();
    const look = () => names.forEach((name) => document.documentElement.outerHTML.includes(name) && found.add(name));
    new MutationObserver(look).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    look();
    return found;
  }, theirs);

  const shownAt: [number, string[]][] = [];
  let clicks = 0;
  await playToTheEnd(page, async () => {
    if (clicks++ % 8 !== 0) return;
    const { decisions } = JSON.parse(readFileSync(await download(page, "Download save"), "utf8"));
    shownAt.push([decisions, await watcher.evaluate((found) => [...found])]);
  });

  const match = lanes.load(readFileSync(await download(page, "Download record")));
  for (const [decision, shown] of shownAt) {
    match.seek(decision);
    const seen = (match.view(0).faces as ({ name: string } | null)[]).map((face) => face?.name.replace(/ #\d+$/, ""));
    assert.deepEqual(
      shown.filter((name) => !seen.includes(name)),
      [],
    );
  }
  assert.notDeepEqual(shownAt.at(-1)?.[1], []);
});

test("between two people, neither hand shows until the next has taken the screen", async (t) => {
  const page = await visit(t, "lanes");
  await deal(page, { "Player 2": "Person" });
  const click = clicker(page);
  const sitters = new Set<string>();
  while (sitters.size < 2) {
    if ((await settled(page)) !== "handover") {
      await click();
      continue;
    }
    assert.equal(await page.locator(".spread").count(), 0);
    const name = (await page.locator(".choices button").innerText()).replace("I am ", "");
    await press(page, `I am ${name}`);
    await handOf(page).first().waitFor();
    assert.equal(await page.locator(".side:has(.spread)").getAttribute("aria-label"), name);
    sitters.add(name);
  }
});

test("a card that cannot be played says why", async (t) => {
  const page = await visit(t, "lanes");
  await dealOwnDeck(page, "15 Tin Sentry\n15 Quarry Giant");
  await handOf(page).filter({ hasText: "Quarry Giant" }).first().click();
  assert.match(await page.locator(".strip .reasons").innerText(), /^Summon: Quarry Giant.*mana/);
  assert.equal(await page.locator(".choices .move", { hasText: "Summon" }).count(), 0);
});

test("a move is made by keyboard alone, and can be undone", async (t) => {
  const page = await visit(t, "lanes");
  await dealOwnDeck(page, "30 Tin Sentry");
  await page.locator(".strip").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.locator(".picked").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await ownField(page).waitFor();

  await settled(page);
  await press(page, "Undo");
  // The turn has ended by itself, and a card has been drawn since.
  await press(page, "Undo anyway");
  await ownField(page).waitFor({ state: "detached" });
  assert.match(await page.locator(".turn").innerText(), /^Turn 1 /);
});

test("the page answers while a bot thinks in a worker", async (t) => {
  const page = await visit(t, "lanes");
  await press(page, "New match");
  await page.getByLabel("Player 1").selectOption("Strong bot");
  await page.getByLabel("Player 2").selectOption("Strong bot");
  await press(page, "Deal");
  await page.getByText("The bot is thinking").waitFor();
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  assert.match(worker.url(), /bot_worker/);
  await press(page, "Edit");
  await page.getByText("No mistakes.").waitFor();
});

test("a downloaded save goes on in the terminal, and the terminal's record opens here", async (t) => {
  const page = await visit(t, "lanes");
  await deal(page, { "Player 2": "Random bot" });
  const click = clicker(page);
  for (let clicks = 0; clicks < 6; ++clicks) await settled(page).then(click);
  await settled(page);
  const [turn] = (await page.locator(".turn").innerText()).split(" · ");
  const save = await download(page, "Download save");

  const told = terminal("lanes", "play", "--load", save, "--bots", "random", "--record", `${save}.record`);
  assert.equal(/Turn \d+/.exec(told)?.[0], turn);

  await upload(page, "Open a match", "broken.json", readFileSync(save).subarray(0, 100));
  assert.match(await page.getByRole("alert").innerText(), /the save/);
  assert.equal(await settled(page), "deciding");

  await upload(page, "Open a match", "record.json", readFileSync(`${save}.record`));
  await press(page, "Go on");
  assert.equal(await settled(page), "over");
  assert.ok(told.includes(await page.locator(".prompt p").innerText()));
});
