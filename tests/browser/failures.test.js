// Whatever stops the game is explained on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playable, serve, shows, useGame } from "./harness.js";
import { exposeExports, press, reading, SMALL } from "./player.js";

/** Runs in the painter's worker, and leaves a way to take its graphics away. */
function exposeContext() {
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (...args) {
    const context = getContext.apply(this, args);
    globalThis.losing = context.getExtension("WEBGL_lose_context");
    return context;
  };
}

let missing = "";
const game = useGame({
  intercept: (name, bytes) => (name === missing ? null : name === "painter.js" ? `(${exposeContext})();${bytes}` : bytes),
});

const explains = (page, words) => page.getByRole("alert").getByText(words).waitFor();

test("a browser with no WebGL is told so", async () => {
  const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await explains(await game.open("", { prepare, starts: false }), /needs WebGL/);
});

for (const name of ["onepad.wasm", "onepad.js", "painter.js"]) {
  test(`a missing ${name} points to the build script`, async (t) => {
    missing = name;
    t.after(() => (missing = ""));
    const page = await game.open("", { starts: false });
    await explains(page, new RegExp(`${name}.*web/build.sh`));
    // The browser itself reports the failed request.
    page.problems = page.problems.filter((problem) => !problem.includes("404"));
  });
}

test("a host that redirects the wasm to another origin still plays", async (t) => {
  const store = await serve((name, bytes, response) => (response.setHeader("Access-Control-Allow-Origin", "*"), bytes));
  const host = await serve((name, bytes, response) => {
    if (name === "onepad.wasm") response.setHeader("Location", store.url + name);
    return bytes;
  });
  t.after(() => [store, host].forEach((server) => server.close()));
  const page = await game.open(`${host.url}#level=one-pad`, SMALL);
  await shows(page, "Phase Ready");
  assert.deepEqual(new Set(page.problems.splice(0)), new Set([`a request to ${store.url}onepad.wasm`]));
});

test("the page shows a progress bar before any script has come, and the download fills it", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const page = await (await game.browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.route("**/onepad.js", (route) => held.then(() => route.continue()));
  await page.goto(game.url, { waitUntil: "commit" });
  await page.getByRole("progressbar", { name: "Download" }).waitFor();
  release();
  await playable(page);
  assert.equal(await page.locator("progress").getAttribute("value"), "1");
  assert.ok(await page.locator("progress").isHidden());
});

const DISASTERS = {
  "a lost context": [/context was lost/, (page) => page.workers()[0].evaluate(() => globalThis.losing.loseContext())],
  "a fault in the painter": [/no more paint/, async (page) => {
    await page.workers()[0].evaluate(() => {
      WebGLRenderingContext.prototype.clear = () => {
        throw new Error("no more paint");
      };
    });
    await page.keyboard.press("ArrowDown");
  }],
  // No input is known to make the game panic, so it is asked for more text than memory can hold.
  "a panic": [/capacity overflow|panicked/, (page) => page.evaluate(() => {
    try {
      window.exports.onepad_text(-1);
    } catch {
      // A panic ends in a trap, which the page catches itself during a frame.
    }
  })],
};

for (const [name, [cause, strike]] of Object.entries(DISASTERS)) {
  test(`${name} is explained, and reloading offers the saved game`, async () => {
    const page = await game.open("#level=first-steps", { ...SMALL, prepare: exposeExports });
    const coins = await reading(page, "Coins");
    await page.keyboard.press("1");
    await page.keyboard.press("Enter");
    const left = await reading(page, "Coins");
    assert.ok(left < coins);
    await strike(page);
    await explains(page, cause);
    await explains(page, /Reload the page and choose Continue/);
    await page.reload();
    await playable(page);
    await press(page, "Continue");
    await shows(page, `Coins ${left}`);
  });
}

test("a link to no level says so, and leaves the title usable", async () => {
  const page = await game.open("#level=nowhere", SMALL);
  await shows(page, /no built-in level "nowhere"/);
  await press(page, "OK", "One Pad");
  await shows(page, "Phase Ready");
});
