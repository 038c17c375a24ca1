// Chromium, and a server for the built games. RIFFLE_WEB is their folder, RIFFLE_BIN that of their programs, and
// RIFFLE_CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import type * as riffle from "riffle-game";
import sirv from "sirv";

function setting(name: string): string {
  return env[name] ?? assert.fail(`${name} is not set`);
}

export const web = setting("RIFFLE_WEB");
const scratch = mkdtempSync(join(tmpdir(), "riffle-workbench-"));
const files = sirv(web);
// The bots' chance is fixed, so that each run plays the same games.
const server = createServer((request, response) => {
  if (!request.url?.endsWith("/bot_worker.js")) return files(request, response);
  response.setHeader("Content-Type", "text/javascript");
  response.end(`crypto.getRandomValues = (bytes) => bytes.fill(1);\n${readFileSync(join(web, request.url), "utf8")}`);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const browser = await chromium.launch({
  executablePath: setting("RIFFLE_CHROMIUM"),
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

export async function moduleOf(game: string): Promise<riffle.Game> {
  const module: typeof riffle = await import(pathToFileURL(join(web, game, "index.js")).href);
  return module.load();
}

export function terminal(game: string, ...words: string[]): string {
  return execFileSync(join(setting("RIFFLE_BIN"), game), words, { encoding: "utf8" });
}

/** Opens a game in a browser that has never seen it. An error, or a request to another host, fails the test. */
export async function visit(test: TestContext, game: string): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  context.setDefaultTimeout(120_000);
  const faults: string[] = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("request", (request) => request.url().includes(`${origin}/`) || faults.push(request.url()));
  context.on("dialog", (dialog) => dialog.accept());
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(`${origin}/${game}/`);
  await page.getByLabel("Pace").selectOption("Instant");
  return page;
}

export async function press(page: Page, name: string | RegExp) {
  await page.getByRole("button", { name, exact: true }).click();
}

/** Waits for a person's turn or the end, and says which it is. */
export async function settled(page: Page): Promise<string | null> {
  return page.locator("[data-state=deciding], [data-state=handover], [data-state=over]").getAttribute("data-state");
}

export async function deal(page: Page, choices: Record<string, string>, seed = 1) {
  await press(page, "New match");
  for (const [label, option] of Object.entries(choices))
    await page.getByRole("dialog").getByLabel(label, { exact: true }).selectOption(option);
  await page.getByLabel("Seed").fill(String(seed));
  await press(page, "Deal");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await settled(page);
}

/** Presses a button that downloads a file, and gives its path. */
export async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = join(mkdtempSync(join(scratch, "file-")), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function upload(page: Page, button: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Gives the first seat a deck of its own, against a bot with the same. */
export async function dealOwnDeck(page: Page, list: string) {
  await press(page, "Edit");
  await press(page, "Decks");
  await upload(page, "Open a deck", "mine.txt", list);
  await page.getByText("This deck can be played").waitFor();
  await deal(page, { "Deck 1": "mine", "Deck 2": "mine", "Player 2": "Random bot" });
}

export function handOf(page: Page) {
  return page.locator(".near .spread .card");
}

/** A player who clicks a target if there is one, and otherwise prefers a card to a button. */
export function clicker(page: Page): () => Promise<void> {
  let turn = 0;
  const wishes = [
    ".table .target",
    ".choices .move.primary",
    ".table .usable",
    ".choices .move",
    ".choices button.primary",
  ];
  return async () => {
    // Now and then it leaves its cards alone, or a move that can be cancelled would be tried for ever.
    const wanted = ++turn % 11 === 0 ? [".choices .move", ...wishes] : wishes;
    const spot = await page.evaluate(
      ([selectors, count]) => {
        const found = selectors.map((selector) => [...document.querySelectorAll(selector)]).find((all) => all.length);
        const element = found?.[count % found.length];
        element?.scrollIntoView({ block: "nearest" });
        const box = element?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      [wanted, turn] as const,
    );
    assert.ok(spot, "there is nothing to click");
    await page.mouse.click(spot.x, spot.y);
  };
}

export async function playToTheEnd(page: Page, beforeEachClick = async () => {}) {
  const click = clicker(page);
  for (let clicks = 0; (await settled(page)) !== "over"; ++clicks) {
    assert.ok(clicks < 5000, "the game does not end");
    await beforeEachClick();
    await click();
  }
}
