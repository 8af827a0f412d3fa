// The editor and share links in Chromium, with the browser's own compressor, clipboard and storage.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { ROOT, button, playable, shows, useGame } from "./harness.js";
import { LANE, PHONE, press, SMALL } from "./player.js";

const game = useGame();

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const linkTo = (text) => `#share=1.${deflateRawSync(text).toString("base64url")}`;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Where a cell is, going by where the board says that its cursor is. */
async function cell(page, row, col) {
  const cursor = page.getByRole("gridcell");
  const [cursorRow, cursorCol] = (await cursor.textContent()).match(/\d+/g).map(Number);
  const { x, y, width } = await cursor.boundingBox();
  return [x + (col - cursorCol + 0.5) * width, y + (row - cursorRow + 0.5) * width];
}

async function drawRoad(page, tap = (x, y) => page.mouse.click(x, y)) {
  for (const corner of [[1, 0], [1, 5], [5, 5], [5, 11]]) await tap(...(await cell(page, ...corner)));
}

async function copyLink(page) {
  await page.context().grantPermissions(["clipboard-read"]);
  await press(page, "Copy link");
  await shows(page, "Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a level is made, shared, and won in a fresh profile, whose replay is shared in turn", async () => {
  const name = "<img src=x onerror=alert(1)> Брод";
  const author = await game.open("", SMALL);
  await press(author, "Editor");
  await drawRoad(author);
  await press(author, "Waves");
  await field(author, "Count").fill("2");
  await press(author, "Rules");
  await field(author, "Name").fill(name);
  await press(author, "Check", "Can it be won?");
  await shows(author, /^Yes\. The solver kept 20 of 20 lives/);
  await press(author, "Share");
  const link = await copyLink(author);
  assert.ok(link.startsWith(`${game.url}#share=1.`));
  const level = JSON.parse(inflateRawSync(Buffer.from(link.split("=1.")[1], "base64url")));
  assert.deepEqual(level.board.paths, [[[1, 0], [1, 5], [5, 5], [5, 11]]]);

  const friend = await game.open(link, SMALL);
  await friend.getByRole("heading", { name, exact: true }).waitFor();
  assert.equal(await friend.locator("img").count(), 0);
  assert.deepEqual(await stored(friend), {});
  // The cursor starts on the best site.
  await friend.getByRole("grid").press("Enter");
  await press(friend, /^Start/);
  await friend.keyboard.type("....");
  await shows(friend, "Victory!");
  await press(friend, "Share replay");

  const replayLink = await copyLink(friend);
  const viewer = await game.open(replayLink, SMALL);
  await button(viewer, /^Take over/).first().waitFor();

  const inTheBackground = (page) => page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  const later = await game.open(replayLink, { ...SMALL, prepare: inTheBackground });
  await button(later, "Resume").waitFor();
  await shows(later, "Time 0.0 s");
});

test("canceling a long replay's link takes it out of the address", async () => {
  const level = JSON.parse(LANE.replace('"count": 2, "every": 2', '"count": 90000, "every": 0.001').replace('"speed": 2,', '"speed": 0.003,'));
  const replay = { format: 1, level, difficulty: "normal", commands: [], stop: { t: 2900, waves: 1 }, checksum: "0".repeat(16) };
  for (const address of ["", "#editor"]) {
    const page = await game.open(address, SMALL);
    await page.evaluate((link) => (location.hash = link), linkTo(JSON.stringify(replay)));
    await page.getByRole("dialog", { name: "Opening the game" }).waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await page.evaluate(() => location.hash), address);
  }
});

test("on a phone, the draft survives a reload, and exports as readable JSON that opens again", async () => {
  const page = await game.open("#editor", PHONE);
  await drawRoad(page, (x, y) => page.touchscreen.tap(x, y));
  await page.reload();
  await playable(page);
  await shows(page, "Unsaved changes");

  const download = page.waitForEvent("download");
  await press(page, "Menu", "Export JSON");
  assert.equal((await download).suggestedFilename(), "my-level.json");
  const text = await readFile(await (await download).path(), "utf8");
  assert.match(text, /^{\n {2}"format": 1,\n {2}"name": "My level",/);
  assert.deepEqual(JSON.parse(text).board.paths, [[[1, 0], [1, 5], [5, 5], [5, 11]]]);

  const picker = page.waitForEvent("filechooser");
  await press(page, "Menu", "Open a file");
  const buffer = Buffer.from(text.replace("My level", "Ford"));
  await (await picker).setFiles({ name: "ford.json", mimeType: "application/json", buffer });
  await shows(page, "Save your changes?");
  await press(page, "Save");
  await page.getByRole("heading", { name: "Ford" }).waitFor();
  await press(page, "Menu", "My levels");
  await button(page, "My level").waitFor();
});

test("the frozen link opens, and a cut, newer or oversized one is refused and stores nothing", async () => {
  const frozen = (await readFile(path.join(ROOT, "tests/frozen/link-1.txt"), "utf8")).trim();
  const page = await game.open(frozen, SMALL);
  await shows(page, "Coins 3");
  const refusals = [
    [frozen.slice(0, -1), /cut short/],
    [frozen.slice(0, 100), /cut short/],
    ["#share=", /cut short/],
    ["#share=2.abcd", /needs updating/],
    [linkTo(Buffer.alloc(64 << 20, " ")), /over the limit: an inflated link of 8 MiB/],
    [linkTo('{"format": 1, "profile": {}}'), /unknown key "profile"/],
  ];
  for (const [hash, cause] of refusals) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await shows(page, cause);
    await press(page, "OK");
  }
  await shows(page, "Coins 3");
  assert.deepEqual(await stored(page), {});
});
