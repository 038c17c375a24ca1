import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { dealOwnDeck, download, handOf, press, settled, terminal, upload, visit } from "./support.mts";

const cell = (page: Page, column: string, row: number) => page.getByLabel(`${column}, row ${row}`, { exact: true });
const theirHealth = (page: Page) => page.locator(".side:not(.near) [data-figure=health] b").innerText();

test("a card that is edited in mid-game takes effect, and outlives a reload", async (t) => {
  const page = await visit(t, "lanes");
  await dealOwnDeck(page, "30 Tin Sentry");
  await press(page, "End turn");
  await page.locator(".turn", { hasText: "Turn 3" }).waitFor();
  await settled(page);
  const before = Number(await theirHealth(page));

  await press(page, "Edit");
  const abilities = cell(page, "abilities", 2);
  await abilities.fill("on_summon(itself): damge(opponent, 7)");
  const mistake = page.locator("td", { has: abilities }).getByRole("alert");
  assert.match(await mistake.innerText(), /no word "damge". Did you mean "damage"/);

  await press(page, "Go on with the match");
  assert.match(await page.getByRole("alert").innerText(), /goes on with the old ones/);
  await page.reload();
  await press(page, "Edit");
  assert.match(await abilities.inputValue(), /damge/);

  await abilities.fill("on_summon(itself): damage(opponent, 7)");
  await mistake.waitFor({ state: "detached" });
  const sheet = await download(page, "Download the sheet");
  await press(page, "Go on with the match");
  await page.getByText("The match goes on with the new Tin Sentry.").waitFor();
  await handOf(page).first().click();
  await press(page, /lane left/);
  await page.locator(".near .field .card").waitFor();
  assert.equal(Number(await theirHealth(page)), before - 7);

  await settled(page);
  const shown = () => Promise.all([page.locator(".table").textContent(), page.getByRole("log").textContent()]);
  const left = await shown();
  await page.reload();
  await settled(page);
  assert.deepEqual(await shown(), left);

  const told = terminal(
    "lanes",
    "play",
    "--load",
    await download(page, "Download save"),
    "--cards",
    sheet,
    "--bots",
    "random",
  );
  assert.match(told, /wins on turn/);
  assert.doesNotMatch(told, /have changed/);
});

test("a spreadsheet's file opens as the terminal reads it, and its text stays text", async (t) => {
  const page = await visit(t, "lanes");
  const name = "<img src=x onerror=alert(1)>";
  await press(page, "Edit");
  await upload(page, "Open a sheet", "set.csv", Buffer.from("name\nCaf\xE9", "latin1"));
  assert.match(await page.getByRole("alert").innerText(), /set.csv: this is not UTF-8/);

  const text = `\uFEFFMy set\r\n\r\nName;Cost;Defense;Text\r\n${name};1;x;"<b>One, two; three</b>"\r\n`;
  await upload(page, "Open a sheet", "set.csv", text);
  await page
    .locator("td", { has: cell(page, "Defense", 4) })
    .getByRole("alert")
    .waitFor();
  await cell(page, "Defense", 4).fill("2");
  await page.getByText("No mistakes.").waitFor();
  assert.equal(
    readFileSync(await download(page, "Download the sheet"), "utf8"),
    `\uFEFFMy set,,,\n,,,\nName,Cost,Defense,Text\n${name},1,2,"<b>One, two; three</b>"\n`,
  );

  await dealOwnDeck(page, `30 ${name}`);
  assert.equal(await handOf(page).first().locator(".name").innerText(), name);
  assert.equal(await page.locator("img, .text b").count(), 0);
});

test("a deck list is checked as it is typed, is kept, and downloads for the terminal", async (t) => {
  const page = await visit(t, "lanes");
  const list = page.getByLabel("A count and a card on each line");
  await press(page, "Edit");
  await press(page, "Decks");
  await list.fill("15 Tin Sentry\n15 Hill Runer");
  assert.match(await page.getByRole("alert").innerText(), /dawn.txt:2.*did you mean "Hill Runner"/);

  await list.fill("15 Tin Sentry\n15 Hill Runner");
  await page.reload();
  await press(page, "Edit");
  await press(page, "Decks");
  const read = terminal("lanes", "check", await download(page, "Download the deck"));
  assert.equal(read, "15 hill-runner Hill Runner\n15 tin-sentry Tin Sentry\n");
});
