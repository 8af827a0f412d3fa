// Measures the built game in headless Chromium. Usage: npm run bench [-- SECTION...]
import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ROOT, button, launch, open, serve, shows } from "../../tests/browser/harness.js";
import { blankGame } from "./blank.js";
import { LOADS, busiestWave, crowd, mostKinds, veteran, write } from "./loads.js";
import { column, frames, median, percentile, sum, threadTime, watchPage } from "./meters.js";

const DOWNLOAD = ["index.html", "onepad.js", "painter.js", "onepad.wasm", "offline.js", "manifest.json", "favicon.svg"];
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** Time enough for a picture to reach the screen, or for a measure to stop. */
const MARGIN_MS = 400;
const LARGEST = path.join(ROOT, "benches/largest.json");

const zipped = new Map(DOWNLOAD.map((name) => [name, gzipSync(readFileSync(path.join(ROOT, "web", name)), { level: 9 })]));
let watched = false;
const server = await serve((name, bytes, response) => {
  if (watched && name === "painter.js") return `(${watchPage})();${bytes}`;
  if (name === "blank.html") return `<!doctype html><canvas width="1280" height="720"></canvas><p>Time</p><script>(${blankGame})()</script>`;
  if (zipped.has(name)) response.setHeader("Content-Encoding", "gzip");
  return zipped.get(name) ?? bytes;
});
const browser = await launch();

function report(what, value, unit) {
  console.log(`${what.padEnd(60)}${value.toLocaleString("en-US", { maximumSignificantDigits: 3 }).padStart(9)} ${unit}`);
}

function reportSpread(what, times) {
  report(`${what}: median`, median(times), `ms of ${times.length}`);
  report("The same: 99th percentile", percentile(times, 99), "ms");
}

async function repeat(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return values;
}

const start = (address = "") => open(browser, server.url + address, { prepare: (page) => page.addInitScript(watchPage) });
/** The button is found first, or the search for it would count as part of the game's frame. */
const press = async (page, name) => (await button(page, name).elementHandle()).evaluate((element) => element.click());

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

/** Reports the longest frame from `action` until the game is still again. */
async function longest(page, what, action) {
  const found = await frames(page, async () => {
    await action();
    await settle(page);
    await sleep(MARGIN_MS);
  });
  const [main, painter] = ["laidOut", "painter"].map((name) => Math.max(...column(found, name)));
  report(`Longest frame: ${what}`, main, `ms (${sum(column(found, "laidOut")).toFixed(0)} ms in all ${found.length}; the painter's longest: ${painter.toFixed(0)} ms)`);
}

async function reportIdle(page, where) {
  await settle(page);
  await sleep(1000);
  const { cpu, real } = await threadTime(page, () => sleep(5000));
  report(`Main thread ${where}`, (100 * cpu) / real, "%");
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
    await page.evaluate(() => (globalThis.hurried = true));
    for (const load of LOADS) {
      const least = [];
      for (const file of [crowd(load), crowd(load, load.seconds)]) {
        least.push(Math.min(...(await repeat(5, async () => {
          const pick = await picker(page);
          return Math.max(...column(await frames(page, () => pick(file)), "own"));
        }))));
      }
      const perSecond = (least[1] - least[0]) / load.seconds;
      report(`Load ${load.name}: simulation per simulated second`, perSecond, `ms (${(perSecond * 100).toPrecision(3)} µs a step)`);
    }
  },

  async frames() {
    const page = await startWithSound();
    await reportIdle(page, "on the title screen");
    for (const load of LOADS) {
      await (await picker(page))(crowd(load));
      await press(page, "Resume");
      await sleep(8000);
      const spans = await repeat(5, () => threadTime(page, () => sleep(2000)));
      const rate = median(spans.map(({ pictures, real }) => (1000 * pictures) / real));
      report(`Load ${load.name}: main thread per frame`, median(spans.map(({ cpu, pictures }) => cpu / pictures)), `ms (${rate.toFixed(0)} frames a second)`);
      const found = await frames(page, () => sleep(3000));
      report("Of that, the game's frame", sum(column(found, "own")) / found.length, "ms");
      report("Beside it, the painter's thread", sum(column(found, "painter")) / found.length, "ms");
      await press(page, "Pause");
    }
    await reportIdle(page, "while paused");
  },

  async campaign() {
    const { level, wave, seconds, file } = busiestWave();
    const page = await startWithSound();
    const pick = await picker(page);
    await longest(page, `a save at wave ${wave} of ${level}`, () => pick(file));
    await longest(page, "a forecast there", () => press(page, "Forecast"));
    for (let doublings = 0; doublings < 4; doublings++) await press(page, "Faster");
    const session = await page.context().newCDPSession(page);
    for (const [rate, runs] of [[1, 4], [4, 12]]) {
      const played = (await repeat(runs, async () => {
        await press(page, "Back to a wave's start");
        await settle(page);
        await session.send("Emulation.setCPUThrottlingRate", { rate });
        // Nothing may look at the page meanwhile, since that would be counted.
        const found = await frames(page, () => press(page, "Start wave").then(() => sleep((seconds * 1000) / 16 - MARGIN_MS)));
        await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        await page.waitForFunction(() => !document.body.textContent.includes("Phase Running"));
        await settle(page);
        if (await page.getByRole("dialog").count()) await press(page, "Close");
        // The first frame runs inside the benchmark's own click.
        return found.slice(1);
      })).flat();
      for (const [name, words] of [["own", "the game's frame"], ["whole", "all of the main thread"]]) {
        reportSpread(`At 16×, CPU slowed ${rate}×, ${words}`, column(played, name));
      }
    }
    await longest(page, "a seek", () => press(page, "Back to a wave's start"));
    await longest(page, "a hint", () => press(page, "Hint"));
    await longest(page, "a resize", () => page.setViewportSize({ width: 1920, height: 1080 }));
    const memories = [page, ...page.workers()].map((thread) => thread.evaluate(() => globalThis.wasmMemory.buffer.byteLength));
    report("Wasm memory after all that, with the painter's", sum(await Promise.all(memories)) / 1e6, "MB");

    const [profile, pickProfile] = [veteran(file), await picker(page)];
    await longest(page, "importing 60 saved games", () => pickProfile(profile, "OK"));
    await press(page, "OK");
    await longest(page, "a list of 60 saved games", () => press(page, "Saved games"));
    await press(page, "Close");
    await press(page, "Campaign");
    await longest(page, "the last briefing", () => press(page, /Frost Giant/i));
  },

  async blank() {
    const page = await open(browser, `${server.url}blank.html`, { starts: false });
    const session = await page.context().newCDPSession(page);
    await page.mouse.click(1275, 715);
    for (const rate of [1, 4]) {
      await session.send("Emulation.setCPUThrottlingRate", { rate });
      await sleep(1000);
      reportSpread(`A blank page, CPU slowed ${rate}×`, column(await frames(page, () => sleep(20_000)), "whole"));
    }
  },

  async screens() {
    const page = await start();
    await longest(page, "the first sounds and music", () => page.mouse.click(1275, 715));
    await longest(page, "the campaign map", () => press(page, "Campaign"));
    await longest(page, "the first briefing", () => press(page, /First Steps/i));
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
    let pick = await picker(page);
    await longest(page, "opening a 128 × 128 board", () => pick(LARGEST, "Start wave"));
    await longest(page, "an arrow key there", () => page.getByRole("grid").press("ArrowRight"));
    const crowded = crowd(LOADS[2], LOADS[2].seconds);
    pick = await picker(page);
    await longest(page, "opening a save with 10,000 enemies", () => pick(crowded));
    await longest(page, "a seek there", () => page.getByRole("slider").press("PageDown"));
    await longest(page, "a build there, and its autosave", () => page.getByRole("grid").press("Enter"));
    await longest(page, "a hint there", () => press(page, "Hint"));
    await longest(page, "a forecast there", () => press(page, "Forecast"));
    await page.evaluate(() => (location.hash = "editor"));
    await button(page, "Tree").waitFor();
    await press(page, "Menu");
    pick = await picker(page);
    await longest(page, "opening the board in the editor", () => pick(LARGEST, "Tree"));
    await press(page, "Tree");
    await page.getByRole("grid").press("ArrowDown");
    await longest(page, "an edit there", () => page.getByRole("grid").press("Enter"));
    await press(page, /^Check/);
    await longest(page, "the solver there", () => press(page, "Can it be won?"));
  },

  async kinds() {
    const page = await startWithSound();
    const pick = await picker(page);
    await longest(page, "opening a level of 1,000 towers and enemies", () => pick(write("kinds", mostKinds()), "Start wave"));
    await longest(page, "an arrow key there", () => page.getByRole("grid").press("ArrowRight"));
    await press(page, "Menu");
    await longest(page, "the almanac's towers", () => press(page, "Almanac"));
    await longest(page, "the almanac's enemies", () => press(page, "Enemies"));
    await longest(page, "a key there", () => page.keyboard.press("Tab"));
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) {
    if (!Object.hasOwn(sections, name)) throw new Error(`no section "${name}"; there are ${Object.keys(sections).join(", ")}`);
    watched = name !== "start";
    await sections[name]();
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  server.close();
}
