// The worker that paints: its pictures follow the game, and the game never waits for it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, playable, shows, until, useGame } from "./harness.js";
import { openLane, press, reading, SMALL } from "./player.js";

/** Code to run before the painter's own. */
let preamble = "";
/** The content security policy of the host. */
let policy = "";
const game = useGame({
  intercept(name, bytes, response) {
    if (policy) response.setHeader("Content-Security-Policy", policy).setHeader("Access-Control-Allow-Origin", "*");
    return name === "painter.js" ? preamble + bytes : bytes;
  },
});

/** Holds back the worker's animation frames, as a stalled graphics card would. Returns a way to let them go. */
async function stall(page) {
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { requestAnimationFrame } = globalThis;
    const held = [];
    globalThis.requestAnimationFrame = (callback) => held.push(callback);
    globalThis.release = () => {
      globalThis.requestAnimationFrame = requestAnimationFrame;
      held.forEach((callback) => callback());
      return held.length;
    };
  });
  return () => worker.evaluate(() => globalThis.release());
}

test("the first picture is on the screen by the time that the game is playable", async () => {
  const page = await game.open("#level=one-pad", SMALL);
  const first = await page.screenshot();
  await page.locator("canvas").evaluate((canvas) => (canvas.hidden = true));
  assert.ok(first.length > 4 * (await page.screenshot()).length, "a picture compresses far worse than a blank page");
});

test("keys do nothing until the first picture has replaced the notice", async (t) => {
  t.after(() => (preamble = ""));
  preamble = `{
    const { requestAnimationFrame } = globalThis;
    globalThis.requestAnimationFrame = (callback) => {
      globalThis.release = () => Object.assign(globalThis, { requestAnimationFrame }).requestAnimationFrame(callback);
    };
  }`;
  const page = await game.open("#level=first-steps", { ...SMALL, starts: false });
  await until("a held picture", () => page.workers()[0]?.evaluate(() => "release" in globalThis));
  await page.keyboard.press("n");
  await page.workers()[0].evaluate(() => globalThis.release());
  await playable(page);
  await shows(page, "Phase Ready");
  await page.keyboard.press("n");
  await shows(page, "Phase Running");
});

test("with no WebGL in workers, or no offscreen canvas, the page paints the same picture itself", async (t) => {
  const expected = await (await game.open("#level=one-pad", SMALL)).screenshot();
  t.after(() => (preamble = ""));
  preamble = "OffscreenCanvas.prototype.getContext = () => null;";
  const withoutOffscreen = (page) => page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen);
  for (const prepare of [undefined, withoutOffscreen]) {
    const page = await game.open("#level=one-pad", { ...SMALL, prepare });
    assert.ok(expected.equals(await page.screenshot()));
    await until("no worker", () => page.workers().length === 0);
    await press(page, "Start wave");
    await until("time to move", async () => await reading(page, "Time") >= 0.5);
  }
});

for (const [address, forbidding] of [["onepad.html", "worker-src 'none'"], ["", "sandbox allow-scripts"]]) {
  test(`a host that forbids the worker with ${forbidding} still plays`, async (t) => {
    policy = forbidding;
    t.after(() => (policy = ""));
    const page = await game.open(`${address}#level=one-pad`, { ...SMALL, serviceWorkers: "allow" });
    await press(page, "Start wave");
    await until("time to move", async () => await reading(page, "Time") >= 0.5);
    // The browser itself reports the refusal.
    page.problems = page.problems.filter((problem) => !problem.includes("Content Security Policy"));
  });
}

test("a missing extension that the game never uses does not stop it", async (t) => {
  t.after(() => (preamble = ""));
  preamble = `{
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  }`;
  await shows(await game.open("#level=one-pad", SMALL), "Phase Ready");
});

test("a stalled painter holds up neither time nor the controls, and then shows the latest picture", async () => {
  const page = await openLane(game);
  const shot = async (name) => page.screenshot({ clip: await button(page, name).boundingBox() });
  const release = await stall(page);
  await press(page, "Start wave");
  await until("time to move", async () => await reading(page, "Time") >= 1);
  await press(page, "Pause");
  await shows(page, "Phase Paused");
  const stale = await shot("Resume");
  assert.equal(await release(), 1, "pictures do not queue up");
  await until("the picture to catch up", async () => !stale.equals(await shot("Resume")));
});
