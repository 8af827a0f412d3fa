// The wasm memory and the page's elements stay flat over a long game, and over many short ones.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { ROOT, button, launch, open, serve } from "./harness.js";

const [server, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));

/** Keeps hold of the game's memory, and lets the test set its clock. */
function instrument() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.gameMemory = instance.exports.memory;
    return instance;
  };
  const now = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => now() + window.skipped;
  window.press = (...keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
}

/** A small window, since software rendering is what takes the time. */
async function openGame() {
  const page = await open(browser, server.url, { width: 320, height: 480, prepare: (page) => page.addInitScript(instrument) });
  // A real key starts the sound, whose music is the largest thing that the game holds.
  await page.keyboard.press("Tab");
  return page;
}

const footprint = (page) => page.evaluate(() => [window.gameMemory.buffer.byteLength, document.querySelectorAll("*").length]);

function assertFlat([earlyBytes, earlyElements], [lateBytes, lateElements]) {
  assert.ok(lateBytes - earlyBytes <= 8 << 20 && lateBytes <= 64e6, `${earlyBytes} bytes grew to ${lateBytes}`);
  assert.ok(lateElements - earlyElements < 20, `${earlyElements} elements grew to ${lateElements}`);
}

test("an hour of Endless play keeps memory flat", async (t) => {
  const page = await openGame();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  await chooser.setFiles(path.join(ROOT, "tests/app/soak.json"));
  await button(page, "Start wave").waitFor();
  await page.evaluate(() => window.press("1", "g", "Enter", "3", "g", "Enter", ".", ".", ".", ".", "f"));
  const playUntil = (minutes) => page.waitForFunction((seconds) => {
    window.skipped += 1000;
    if (document.body.textContent.includes("Phase Ready")) window.press("n");
    return Number(/Time ([\d.]+) s/.exec(document.body.textContent)[1]) >= seconds;
  }, minutes * 60, { timeout: 600_000 }).then(() => footprint(page));
  const [early, late] = [await playUntil(15), await playUntil(60)];
  t.diagnostic(`bytes and elements: ${early} then ${late}`);
  assertFlat(early, late);
  assert.deepEqual(page.problems, []);
});

test("200 level changes keep memory flat", async (t) => {
  const page = await openGame();
  const changeLevels = async (count) => {
    await page.evaluate(async (count) => {
      for (let change = 0; change < count; change++) {
        const arrived = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        location.hash = `level=${["first-steps", "bog-witch", "frost-giant", "goblin-king"][change % 4]}`;
        await arrived;
        window.press("g", "Enter");
      }
    }, count);
    return footprint(page);
  };
  const [early, late] = [await changeLevels(40), await changeLevels(200)];
  t.diagnostic(`bytes and elements: ${early} then ${late}`);
  assertFlat(early, late);
  assert.deepEqual(page.problems, []);
});
