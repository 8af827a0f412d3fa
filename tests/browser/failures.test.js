// Whatever stops the game is explained on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playable, shows, useGame } from "./harness.js";
import { exposeExports, press, reading, SMALL } from "./player.js";

let missing = "";
const game = useGame({ intercept: (name, bytes) => (name === missing ? null : bytes) });

const explains = (page, words) => page.getByRole("alert").getByText(words).waitFor();

test("a browser with no WebGL is told so", async () => {
  const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await explains(await game.open("", { prepare, starts: false }), /needs WebGL/);
});

for (const name of ["onepad.wasm", "onepad.js"]) {
  test(`a missing ${name} points to the build script`, async (t) => {
    missing = name;
    t.after(() => (missing = ""));
    const page = await game.open("", { starts: false });
    await explains(page, new RegExp(`${name}.*web/build.sh`));
    // The browser itself reports the failed request.
    page.problems = page.problems.filter((problem) => !problem.includes("404"));
  });
}

const DISASTERS = {
  "a lost context": [/context was lost/, () => {
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  }],
  // No input is known to make the game panic, so it is asked for more text than memory can hold.
  "a panic": [/capacity overflow|panicked/, () => {
    try {
      window.exports.onepad_text(-1);
    } catch {
      // A panic ends in a trap, which the page catches itself during a frame.
    }
  }],
};

for (const [name, [cause, strike]] of Object.entries(DISASTERS)) {
  test(`${name} is explained, and reloading offers the saved game`, async () => {
    const page = await game.open("#level=first-steps", { ...SMALL, prepare: exposeExports });
    const coins = await reading(page, "Coins");
    await page.keyboard.press("1");
    await page.keyboard.press("Enter");
    const left = await reading(page, "Coins");
    assert.ok(left < coins);
    await page.evaluate(strike);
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
