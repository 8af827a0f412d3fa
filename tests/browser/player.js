// What a player does on the page, with real keys, clicks and touches.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { button, ROOT, shows } from "./harness.js";

/** A short level with kinds of its own. Two bows beside its road win it. */
export const LANE = readFileSync(path.join(ROOT, "tests/app/lane.json"), "utf8");
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
/** Small, because drawing in software costs by the pixel. */
export const SMALL = { width: 640, height: 360 };

export async function drop(page, name, contents) {
  await page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...Buffer.from(contents)]]);
}

export async function openLane(game, options = SMALL) {
  const page = await game.open("", options);
  await drop(page, "lane.json", LANE);
  await shows(page, "Lane");
  return page;
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).and(page.locator(":not([inert] *)")).first().click();
}

/** Presses a button by keyboard alone. */
export async function enter(page, name, key = "Enter") {
  for (let tabs = 0; await page.evaluate(() => document.activeElement.textContent) !== name; tabs++) {
    assert.ok(tabs < 60, `Tab never reaches ${name}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}

/** The middle of a cell, counted from 1 as it lies on the screen, worked out from the cursor's element. */
export async function cell(page, row, column) {
  const cursor = page.getByRole("gridcell");
  const [ownRow, ownColumn] = (await cursor.textContent()).match(/\d+/g).map(Number);
  const { x, y, width } = await cursor.boundingBox();
  return [x + (column - ownColumn + 0.5) * width, y + (row - ownRow + 0.5) * width];
}

/** The number in a status text such as "Coins 3". */
export async function reading(page, name) {
  return parseFloat((await page.getByText(new RegExp(`^${name} [\\d.]+( s)?$`)).textContent()).split(" ")[1]);
}

/** Starts each wave of the lane with `start`, and waits for the win. */
export async function winLane(page, start) {
  for (const wave of [1, 2, 3]) {
    await shows(page, `Wave ${wave} of 3`);
    await start();
  }
  await page.getByRole("dialog", { name: "Victory!" }).waitFor();
}

/** Puts fingers down on the first point of each path, moves them along, and lifts them. */
export async function swipe(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = paths.map(([from, to], id) => {
      const [x, y] = from.map((start, axis) => start + (to[axis] - start) * step / 6);
      return { id, x, y };
    });
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A headless browser never hides a page, so the page is told what a real one would tell it. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** The text of the file that `action` downloads. */
export async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await file.path(), "utf8");
}

/** Leaves the wasm module's exports in `window.exports`. */
export function exposeExports(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.exports = instance.exports;
      return instance;
    };
  });
}
