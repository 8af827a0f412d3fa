// One Pad in the page: keys, hiding, the real controls, and sound.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, ROOT, shows, until, useGame } from "./harness.js";
import { enter, press, reading, setHidden, SMALL } from "./player.js";

const game = useGame({ args: ["--autoplay-policy=document-user-activation-required"] });
const BUILD = "Build pad · 2 coins";
const RESOLVE = "Resolve wave without animation";

async function expectStatus(page, ...texts) {
  for (const text of texts) await shows(page, text);
}

for (const width of [720, 360]) {
  test(`One Pad is won and lost by keyboard alone at ${width} px`, async () => {
    const page = await game.open("#level=one-pad", { width, height: 640 });
    await expectStatus(page, "One Pad", "Phase Ready", "Coins 3", "Lives 2", "Time 0.0 s");
    await enter(page, BUILD);
    await enter(page, "Start wave", "Space");
    await expectStatus(page, "Phase Won", "Coins 4", "Lives 2", "Time 8.1 s");
    await enter(page, "Reset");
    await enter(page, RESOLVE);
    await expectStatus(page, "Phase Lost", "Coins 3", "Lives 0", "Time 12.0 s");
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });
}

test("a hidden page pauses, and stays paused until Resume", async () => {
  const page = await game.open("#level=one-pad", SMALL);
  await press(page, "Start wave");
  await setHidden(page, true);
  const time = await reading(page, "Time");
  await page.waitForTimeout(600);
  await setHidden(page, false);
  await page.waitForTimeout(300);
  await shows(page, "Phase Paused");
  assert.equal(await reading(page, "Time"), time);
  await press(page, "Resume");
  await until("time to move", async () => await reading(page, "Time") > time);
});

test("Tab leaves the page, and the browser keeps its own keys", async () => {
  const page = await game.open("#level=one-pad", SMALL);
  await page.evaluate(() => {
    window.swallowed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.swallowed.push(event.key));
  });
  await button(page, RESOLVE).focus();
  const keys = "Tab Shift+Tab F5 F11 F12 Control+r Meta+r Control+= Control+- Control+0 Meta+= Control+f Alt+ArrowLeft p";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => window.swallowed), ["p"]);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.closest("#stage")), null);
});

test("each control is a real button over its picture, and an unavailable one gives its reason", async () => {
  const page = await game.open("#level=one-pad", { width: 720, height: 900 });
  const boxes = [];
  for (const name of [BUILD, "Start wave", "Pause", "Resume", "Reset", "Advance 1.0 s while paused", RESOLVE]) {
    assert.equal(await button(page, name).evaluate((element) => element.localName), "button");
    if (await button(page, name).isEnabled()) boxes.push(await button(page, name).boundingBox());
  }
  // An available button is drawn with a dark outline just inside its edge, on light paper.
  const edges = boxes.flatMap(({ x, y, width, height }) => [
    [x + width / 2, y, 0, 1], [x + width / 2, y + height - 1, 0, -1], [x, y + height / 2, 1, 0], [x + width - 1, y + height / 2, -1, 0],
  ]);
  const outlined = await page.evaluate(async ([png, edges]) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const pixels = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    pixels.drawImage(image, 0, 0);
    return edges.map(([x, y, dx, dy]) => {
      const dark = (depth) => pixels.getImageData(x + dx * depth, y + dy * depth, 1, 1).data[1] < 100;
      return (dark(0) || dark(1)) && !dark(-3);
    });
  }, [(await page.screenshot()).toString("base64"), edges]);
  assert.deepEqual(outlined, Array(16).fill(true));

  const described = (element) => [element.ariaDisabled, document.getElementById(element.getAttribute("aria-describedby")).textContent];
  assert.deepEqual(await button(page, "Resume").evaluate(described), ["true", "The game is not paused."]);
});

test("onepad.html plays from disk", async () => {
  const page = await game.open(`${pathToFileURL(path.join(ROOT, "web/onepad.html"))}#level=one-pad`, SMALL);
  await press(page, BUILD, RESOLVE);
  await expectStatus(page, "Phase Won", "Coins 4");
});

test("sound starts after the first gesture, and stops while the page is hidden", async () => {
  const prepare = (page) => page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) window.played.push(this.context);
      start.apply(this, args);
    };
  });
  const page = await game.open("#level=one-pad", { ...SMALL, prepare });
  await press(page, BUILD, "Start wave");
  await page.waitForFunction(() => window.played[0]?.state === "running" && window.played[0].currentTime > 0);
  await setHidden(page, true);
  await page.waitForFunction(() => window.played[0].state === "suspended");
});
