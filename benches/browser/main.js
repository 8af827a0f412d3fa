// Measures the built game in headless Chromium. Usage: npm run bench [-- SECTION...]
import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ROOT, button, launch, open, serve, shows } from "../../tests/browser/harness.js";
import { LOADS, busiestWave, crowd, crowdLevel, write } from "./loads.js";
import { median, percentile, sum, tasks, threadTime, watchPage } from "./meters.js";

const DOWNLOAD = ["index.html", "onepad.js", "painter.js", "onepad.wasm", "offline.js", "manifest.json", "favicon.svg"];
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const LARGEST = { name: "largest", enemies: 100, cols: 128, sweeps: 64 };

const zipped = new Map(DOWNLOAD.map((name) => [name, gzipSync(readFileSync(path.join(ROOT, "web", name)), { level: 9 })]));
const server = await serve((name, bytes, response) => {
  if (zipped.has(name)) response.setHeader("Content-Encoding", "gzip");
  return zipped.get(name) ?? bytes;
});
const browser = await launch();

function report(what, value, unit) {
  console.log(`${what.padEnd(60)}${value.toLocaleString("en-US", { maximumSignificantDigits: 3 }).padStart(9)} ${unit}`);
}

async function repeat(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return values;
}

const start = (address = "") => open(browser, server.url + address, { prepare: (page) => page.addInitScript(watchPage) });
const press = (page, name) => button(page, name).dispatchEvent("click");

/** Waits until the game asks for no more frames: its sounds are made and nothing moves. */
async function settle(page) {
  await page.waitForFunction(() => !globalThis.framePending, null, { polling: 100 });
}

/** The title screen, with its sound on and made, which takes a real click. */
async function startWithSound() {
  const page = await start();
  await page.mouse.click(1275, 715);
  await settle(page);
  return page;
}

/** Opens the file picker, and returns a function that picks a file and waits for the button `then`. */
async function picker(page) {
  if (!(await button(page, "Open a file").count())) {
    await press(page, "Menu");
    await press(page, "Main menu");
  }
  await page.keyboard.press("Shift");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await settle(page);
  return async (file, then = "Resume") => {
    await chooser.setFiles(file);
    await button(page, then).waitFor();
  };
}

/** Reports the longest task from `action` until the game is still again. */
async function longest(page, what, action) {
  const times = await tasks(page, async () => {
    await action();
    await settle(page);
  });
  report(`Longest frame: ${what}`, Math.max(...times), `ms of ${times.length}`);
}

async function reportIdle(page, where) {
  await settle(page);
  await sleep(1000);
  const { cpu, real } = await threadTime(page, () => sleep(5000));
  report(`Main thread ${where}`, (100 * cpu) / real, "%");
}

/** What the browser spends on any WebGL frame. With no graphics card, it copies each one back. */
async function blankFrame() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.setContent('<body style="margin: 0"><canvas width="1280" height="720" style="display: block"></canvas>');
  await page.evaluate(() => {
    const gl = document.querySelector("canvas").getContext("webgl", { alpha: false, antialias: false, depth: false });
    globalThis.frameCount = 0;
    (function frame() {
      globalThis.frameCount++;
      gl.clear(gl.COLOR_BUFFER_BIT);
      requestAnimationFrame(frame);
    })();
  });
  const spans = await repeat(3, () => threadTime(page, () => sleep(1000)));
  await page.close();
  return median(spans.map(({ cpu, frames }) => cpu / frames));
}

const sections = {
  async start() {
    const throttle = async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    };
    for (const [network, prepare] of [["at 1.6 Mbit/s and 150 ms", throttle], ["from this machine", undefined]]) {
      const times = await repeat(3, async () => {
        const page = await open(browser, server.url, { prepare });
        const time = await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
        await page.context().close();
        return time;
      });
      report(`Playable ${network}`, Math.min(...times), "ms");
    }
  },

  /** Opening a save replays it, so two stops of one game differ by the steps between them. */
  async steps() {
    const page = await startWithSound();
    for (const load of LOADS) {
      const least = [];
      for (const file of [crowd(load), crowd(load, load.seconds)]) {
        least.push(Math.min(...(await repeat(3, async () => {
          const pick = await picker(page);
          return sum(await tasks(page, () => pick(file)));
        }))));
      }
      const perSecond = (least[1] - least[0]) / load.seconds;
      report(`Load ${load.name}: simulation per simulated second`, perSecond, `ms (${(perSecond * 100).toPrecision(3)} µs a step)`);
    }
  },

  async frames() {
    report("A blank WebGL canvas: main thread per frame", await blankFrame(), "ms");
    const page = await startWithSound();
    await reportIdle(page, "on the title screen");
    for (const load of LOADS) {
      await (await picker(page))(crowd(load));
      await press(page, "Resume");
      await sleep(8000);
      const spans = await repeat(5, () => threadTime(page, () => sleep(2000)));
      const rate = median(spans.map(({ frames, real }) => (1000 * frames) / real));
      report(`Load ${load.name}: main thread per frame`, median(spans.map(({ cpu, frames }) => cpu / frames)), `ms (${rate.toFixed(0)} frames a second)`);
      report("Of that, the game's own code", median(await tasks(page, () => sleep(3000), "FireAnimationFrame")), "ms");
      await press(page, "Pause");
    }
    await reportIdle(page, "while paused");
  },

  async campaign() {
    const { level, wave, file } = busiestWave();
    const page = await startWithSound();
    const pick = await picker(page);
    await longest(page, `a save at wave ${wave} of ${level}`, () => pick(file));
    await press(page, "Forecast");
    for (let doublings = 0; doublings < 4; doublings++) await press(page, "Faster");
    const session = await page.context().newCDPSession(page);
    for (const [rate, kind] of [[1, "RunTask"], [4, "RunTask"], [4, "FireAnimationFrame"]]) {
      const times = (await repeat(4, async () => {
        await session.send("Emulation.setCPUThrottlingRate", { rate });
        const frames = await tasks(page, async () => {
          await press(page, "Resume");
          await page.waitForFunction(() => !document.body.textContent.includes("Phase Running"), null, { polling: 500 });
        }, kind);
        await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        await settle(page);
        if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
        for (const name of ["Back to a wave's start", "Start wave", "Pause"]) await press(page, name);
        return frames;
      })).flat();
      const part = kind === "RunTask" ? "frame" : "own code";
      report(`At 16× with the forecast, CPU slowed ${rate}×: median ${part}`, median(times), `ms of ${times.length}`);
      report("The same: 99th percentile", percentile(times, 99), "ms");
    }
    await longest(page, "a seek", () => press(page, "Back to a wave's start"));
    await longest(page, "a hint", () => press(page, "Hint"));
    await longest(page, "a resize", () => page.setViewportSize({ width: 1920, height: 1080 }));
    report("Wasm memory after all that", (await page.evaluate(() => globalThis.wasmMemory.buffer.byteLength)) / 1e6, "MB");
  },

  async screens() {
    const page = await start();
    await longest(page, "the first sounds and music", () => page.mouse.click(1275, 715));
    await longest(page, "the campaign map", () => press(page, "Campaign"));
    await longest(page, "a briefing", () => press(page, /First Steps/i));
    await longest(page, "opening the first level", () => press(page, "Play"));
    await longest(page, "opening the last level", async () => {
      await page.evaluate(() => (location.hash = "level=frost-giant"));
      await shows(page, /Frost Giant/i);
    });
    await longest(page, "a build and its autosave", async () => {
      await page.getByRole("grid").press("Enter");
    });
    await press(page, "Menu");
    await longest(page, "the almanac", () => press(page, "Almanac"));
    await page.context().close();

    const other = await startWithSound();
    await press(other, "Random map");
    await other.getByRole("textbox").fill("7");
    await longest(other, "making a random map", () => press(other, "Play"));
  },

  async largest() {
    const page = await startWithSound();
    const file = write("largest", crowdLevel(LARGEST));
    let pick = await picker(page);
    await longest(page, "opening a 128 × 128 board", () => pick(file, "Start wave"));
    await longest(page, "an arrow key there", () => page.getByRole("grid").press("ArrowRight"));
    await page.evaluate(() => (location.hash = "editor"));
    await button(page, "Tree").waitFor();
    await press(page, "Menu");
    pick = await picker(page);
    await longest(page, "opening it in the editor", () => pick(file, "Tree"));
    await press(page, "Tree");
    await page.getByRole("grid").press("ArrowDown");
    await longest(page, "an edit there", () => page.getByRole("grid").press("Enter"));
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) {
    if (!Object.hasOwn(sections, name)) throw new Error(`no section "${name}"; there are ${Object.keys(sections).join(", ")}`);
    await sections[name]();
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  server.close();
}
