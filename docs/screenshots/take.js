// Plays the real game in Chromium, and rewrites the README's pictures. Run it with `npm run screenshots`.
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT, button, launch, open, serve } from "../../tests/browser/harness.js";

const LEVEL = "bog-witch";
const scratch = mkdtempSync(path.join(tmpdir(), "onepad-"));
const [plan, replay] = ["plan.json", "replay.json"].map((name) => path.join(scratch, name));

/** @param {...string} args */
function onepad(...args) {
  return execFileSync("cargo", ["run", "--quiet", "--", ...args], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
}

onepad("solve", LEVEL, "--difficulty", "hard", "--out", plan);
const lines = onepad("simulate", LEVEL, "--difficulty", "hard", "--plan", plan, "--record", replay, "--json");
const events = lines.trim().split("\n").map((line) => JSON.parse(line));
const busyStep = Math.round((events.findLast(({ event }) => event === "wave").t + 34) * 10);

/**
 * Takes over the solver's game in the thick of its last wave.
 * @param {import("playwright-core").Page} page
 */
async function joinBattle(page) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  await chooser.setFiles(replay);
  await page.getByRole("slider", { name: "Timeline" }).fill(String(busyStep));
  await button(page, "Take over").click();
}

const [server, browser] = await Promise.all([serve(), launch()]);

/**
 * @param {string} name
 * @param {(page: import("playwright-core").Page) => Promise<unknown>} stage
 */
async function take(name, stage, options = {}) {
  const page = await open(browser, server.url, options);
  await stage(page);
  await page.screenshot({ path: path.join(import.meta.dirname, `${name}.png`) });
  await page.context().close();
}

await take("title", async () => {});
await take("one-pad", async (page) => {
  for (const label of ["One Pad", /^Build pad/]) await button(page, label).click();
  // Both keys in one go, so that no time passes between them.
  await page.evaluate(() => [..."np"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  for (let second = 0; second < 6; second++) await button(page, /^Advance/).click();
});
await take("play", async (page) => {
  await joinBattle(page);
  for (const key of "ftp") await page.keyboard.press(key);
  await page.mouse.click(300, 28);
  await page.waitForTimeout(600);
});
await take("phone", joinBattle, { width: 360, height: 640 });

await browser.close();
server.close();
