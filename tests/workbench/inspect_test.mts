import assert from "node:assert/strict";
import { test } from "node:test";
import { moduleOf, press, upload, visit } from "./support.mts";

test("a record is walked through, from any seat, down to stats and steps", async (t) => {
  // A second captain gets +1/+0 from the first, and each draws a card as it enters.
  const sheet = {
    name: "set.csv",
    text: 'name,types,power,toughness,abilities\nCaptain,creature,2,2,"modifies(your_other_creatures, power, +1); on_enter(itself): draw(1)"',
  };
  const deck = { name: "mine", text: "4 Captain\n36 Cinder Field" };
  const rules = (await moduleOf("duel")).open({ cards: [sheet] });
  const match = rules.start({ decks: [deck, { name: "theirs", text: "40 Salt Flat" }], seed: 1 });
  const captains = () => match.table(null).cards.filter((card) => card?.face?.name.startsWith("Captain #"));
  while (captains().length < 2) {
    const moves = match.moves();
    const wanted = [/^Cast Captain/, /^Pass/, /^Done/, /Cinder Field|Salt Flat/].map((words) =>
      moves.findIndex(({ text }) => words.test(text)),
    );
    match.apply(wanted.find((index) => index >= 0) ?? 0);
  }

  const page = await visit(t, "duel");
  await press(page, "Edit");
  await upload(page, "Open a sheet", sheet.name, sheet.text);
  await page.getByText("Your changes are ready").waitFor();
  await upload(page, "Open a match", "record.json", match.record());
  await page.getByLabel("Player 2").selectOption("Person");
  await press(page, "Go on");
  await press(page, "Inspect");

  const hands = page.locator(".spread");
  for (const [onlooker, count] of [
    ["Spectator", 0],
    ["Theirs", 1],
    ["Everything", 2],
  ] as const) {
    await press(page, onlooker);
    await page.getByRole("button", { name: onlooker, exact: true, pressed: true }).waitFor();
    assert.equal(await hands.count(), count);
  }

  await page.locator(".field .card", { hasText: "Captain #2" }).click();
  const working = page.locator(".working", { hasText: `Why is power ${2 + 1}?` });
  await working.locator("summary").click();
  assert.match(await working.locator("ol").innerText(), /^as printed: 2\s+Captain: makes it 3/);

  await page.locator(".moment button", { hasText: "draws a card" }).filter({ hasText: "step" }).first().click();
  assert.match(await page.locator(".steps").innerText(), /\[Captain\] draw\(/);
  assert.equal(await page.locator(".field .card").count(), 1);

  await page.keyboard.press("Home");
  await page.getByText(/^Move 0 of/).waitFor();
  assert.equal(await page.locator(".field .card").count(), 0);
  await press(page, "Play on from here");
  await page.locator("[data-state=handover]").waitFor();
  assert.match(await page.locator(".turn").innerText(), /^Turn 1 /);
});
