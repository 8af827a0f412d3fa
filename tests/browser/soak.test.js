// The wasm memory and the page's elements stay flat over a long game, and over many short ones.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { ROOT, button, launch, open, serve } from "./harness.js";

/** Keeps hold of the memory of the page's copy of the game, or of the painter's. */
function keepMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.gameMemory = instance.exports.memory;
    return instance;
  };
}

const withMemory = (name, bytes) => (["onepad.js", "painter.js"].includes(name) ? `(${keepMemory})();${bytes}` : bytes);
const [server, browser] = await Promise.all([serve(withMemory), launch()]);
after(() => Promise.all([browser.close(), server.close()]));

/** Lets the test set the game's clock, and tell when the latest picture was handed over. */
function instrument() {
  const now = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => now() + window.skipped;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    window.latestPicture = Date.now();
    postMessage.apply(this, args);
  };
  window.press = (...keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
}

/** A small window, since software rendering is what takes the time. */
async function openGame() {
  const page = await open(browser, server.url, { width: 320, height: 480, prepare: (page) => page.addInitScript(instrument) });
  // A real key starts the sound, whose music is the largest thing that the game holds.
  await page.keyboard.press("Tab");
  return page;
}

async function footprint(page) {
  const [own, painters] = await Promise.all([page, page.workers()[0]].map((thread) => thread.evaluate(() => globalThis.gameMemory.buffer.byteLength)));
  return [own + painters, await page.locator("*").count()];
}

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
        window.changes = (window.changes ?? 0) + 1;
        location.hash = `level=${["first-steps", "bog-witch", "frost-giant", "goblin-king"][window.changes % 4]}`;
        await arrived;
        window.press("g", "Enter");
      }
    }, count);
    return footprint(page);
  };
  // Music is made over many frames, and takes megabytes. Whether it is finished must not be left to chance.
  for (let level = 0; level < 4; level++) {
    await changeLevels(1);
    await page.waitForFunction(() => Date.now() - window.latestPicture > 1000, null, { polling: 100 });
  }
  const [early, late] = [await changeLevels(40), await changeLevels(200)];
  t.diagnostic(`bytes and elements: ${early} then ${late}`);
  assertFlat(early, late);
  assert.deepEqual(page.problems, []);
});
