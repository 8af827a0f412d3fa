// The page on an emulated phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, shows, until, useGame } from "./harness.js";
import { cell, openLane, PHONE, reading, swipe } from "./player.js";

const game = useGame();

test("turning the phone in mid-wave turns the board, and the wave goes on", async () => {
  const page = await openLane(game, PHONE);
  const board = () => page.getByRole("grid").evaluate((grid) => document.getElementById(grid.getAttribute("aria-describedby")).textContent);
  await page.keyboard.type(",,n");
  assert.match(await board(), /^10 rows by 6/);
  await page.setViewportSize({ width: 640, height: 360 });
  await until("the board to turn", async () => /^6 rows by 10/.test(await board()));
  const time = await reading(page, "Time");
  await until("time to move", async () => await reading(page, "Time") > time);
  await shows(page, "Phase Running");
});

test("pixel ratios from 1 to 3 change the canvas and not the layout", async () => {
  const boxes = [];
  for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
    const page = await game.open("#level=one-pad", { ...PHONE, deviceScaleFactor });
    const size = await page.locator("canvas").evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(size, [360 * deviceScaleFactor, 640 * deviceScaleFactor]);
    boxes.push(await button(page, "Reset").boundingBox());
    await page.locator(".hotspot").tap();
    await shows(page, "Coins 1");
    await page.close();
  }
  assert.deepEqual(boxes, Array(4).fill(boxes[0]));
});

test("a pinch zooms and a drag pans, and neither builds on the previewed cell", async () => {
  const page = await openLane(game, PHONE);
  const [x, y] = await cell(page, 5, 2);
  await page.touchscreen.tap(x, y);
  await shows(page, /^Tap again/);
  const square = () => page.getByRole("gridcell").boundingBox();
  const fitted = await square();
  await swipe(page, [[x, y], [x, y]], [[x + 60, y], [x + 150, y]]);
  await until("a zoom", async () => (await square()).width > 1.5 * fitted.width);
  const zoomed = await square();
  await swipe(page, [[x, y], [x, y + 60]]);
  await until("a pan", async () => (await square()).y > zoomed.y + 30);
  assert.deepEqual([await reading(page, "Coins"), await page.evaluate(() => visualViewport.scale)], [40, 1]);
});

test("a finger scrolls the page from a button without pressing it", async () => {
  const page = await game.open("#level=one-pad", PHONE);
  const { x, y } = await button(page, "Start wave").boundingBox();
  await swipe(page, [[x + 20, y + 20], [x + 20, y - 160]]);
  await until("a scroll", async () => (await button(page, "Start wave").boundingBox()).y < y - 100);
  await shows(page, "Phase Ready");
});
