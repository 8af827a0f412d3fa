// Whole levels, won by each kind of input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, shows, useGame } from "./harness.js";
import { cell, openLane, PHONE, press, winLane } from "./player.js";

const game = useGame();

test("a level is won by mouse, and a right-click sells", async () => {
  const page = await openLane(game);
  for (const [row, column] of [[2, 5], [4, 6], [6, 1]]) await page.mouse.click(...await cell(page, row, column));
  await shows(page, "Coins 10");
  await page.mouse.click(...await cell(page, 6, 1), { button: "right" });
  await shows(page, "Coins 20");
  await press(page, "Faster", "Faster", "Faster");
  await winLane(page, () => press(page, "Start wave"));
});

test("a level is won by touch, with a preview before each build", async () => {
  const page = await openLane(game, PHONE);
  for (const [row, column, coins] of [[5, 5, 40], [6, 3, 30]]) {
    await page.touchscreen.tap(...await cell(page, row, column));
    await shows(page, "Tap again to build Bow for 10 coins.");
    await shows(page, `Coins ${coins}`);
    await page.touchscreen.tap(...await cell(page, row, column));
    await shows(page, `Coins ${coins - 10}`);
  }
  for (let taps = 0; taps < 3; taps++) await button(page, "Faster").tap();
  await shows(page, "Speed 8×");
  await winLane(page, () => button(page, "Start wave").tap());
});

test("a level is won by keyboard, and the focus follows into the report", async () => {
  const page = await openLane(game);
  for (const key of "1 g Enter g Enter . . .".split(" ")) await page.keyboard.press(key);
  await shows(page, "Coins 20");
  await winLane(page, () => page.keyboard.press("n"));
  assert.ok(await page.evaluate(() => document.activeElement.closest("[role=dialog]") !== null));
});
