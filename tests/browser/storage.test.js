// Progress in the browser's storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { button, playable, ROOT, shows, until, useGame } from "./harness.js";
import { download, drop, openLane, press, reading, SMALL } from "./player.js";

const game = useGame();

async function build(page) {
  for (const key of ["1", "g", "Enter"]) await page.keyboard.press(key);
}

function profileWithWin(id) {
  return JSON.stringify({ format: 1, profile: { progress: { format: 1, levels: { [id]: { normal: { stars: 2 } } } } } });
}

test("a reload in mid-wave continues there, paused", async () => {
  const page = await openLane(game);
  await build(page);
  await page.keyboard.type(",,n");
  const time = await until("time to move", () => reading(page, "Time"));
  await page.reload();
  await playable(page);
  await press(page, "Continue");
  await shows(page, "Phase Paused");
  await shows(page, "Coins 30");
  assert.ok(await reading(page, "Time") >= time);
});

test("two tabs keep each other's games and stars", async () => {
  const first = await openLane(game);
  const second = await openLane(game, { context: first.context() });
  for (const [page, id] of [[first, "one"], [second, "two"]]) {
    await build(page);
    await drop(page, "profile.json", profileWithWin(id));
    await press(page, "OK");
  }
  await press(first, "Menu", "Settings");
  await until("both tabs' progress", async () => {
    const { profile } = JSON.parse(await download(first, () => press(first, "Export")));
    const games = Object.keys(profile).filter((key) => key.startsWith("game-"));
    return games.length === 2 && Object.keys(profile.progress.levels).sort().join() === "one,two";
  });
});

test("a profile exported on the desktop is imported, and its settings outlast a reload", async () => {
  const page = await game.open("", SMALL);
  await drop(page, "profile.json", readFileSync(path.join(ROOT, "tests/frozen/profile-1.json")));
  await shows(page, "Imported");
  await page.reload();
  await playable(page);
  await press(page, "Settings");
  assert.equal(await button(page, "Text size 150%").getAttribute("aria-pressed"), "true");
});

const OBSTACLES = {
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler-${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
};

for (const [name, obstacle] of Object.entries(OBSTACLES)) {
  test(`${name} storage is reported once, and play goes on`, async () => {
    const page = await openLane(game, { ...SMALL, prepare: (page) => page.addInitScript(obstacle) });
    await build(page);
    await shows(page, name === "full" ? /cannot be saved: .*is full/ : /cannot be saved: .*blocks storage/);
    await press(page, "OK");
    await build(page);
    await page.keyboard.type("...n");
    await shows(page, "Wave 2 of 3");
    assert.equal(await page.getByRole("dialog").count(), 0);
  });
}
