// The page as a screen reader has it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { button, onepad, ROOT, scratch, shows, until, useGame } from "./harness.js";
import { cell, drop, exposeExports, openLane, PHONE, press, SMALL } from "./player.js";

const game = useGame();

test("level 1 is won from the accessibility tree alone, within 64 MB of wasm memory", async () => {
  const page = await game.open("#level=first-steps", { ...SMALL, prepare: exposeExports });
  const session = await page.context().newCDPSession(page);
  const read = async () => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    return nodes.filter((node) => !node.ignored).map((node) => `${node.role.value}: ${node.name?.value}`).join("\n");
  };
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await until("the road in words", async () => /Road 1 starts at row/.test(await read()));
  await keys("1 . . . .");
  for (let tree = await read(); !/dialog: /.test(tree);) {
    // Spends all that it has on the best free sites, and then starts the wave.
    const [coins, price] = [/StaticText: Coins (\d+)/, /button: .* · (\d+) coins/].map((words) => Number(tree.match(words)[1]));
    if (coins >= price) {
      await keys("g");
      assert.match(await read(), /gridcell: Row \d+, column \d+: free\. .* would cover [\d.]+ cells? of road/);
      await keys("Enter");
    } else {
      await keys("n");
    }
    tree = await until("a stop", async () => (await read()).match(/^[^]*(Phase Ready|dialog: )[^]*$/)?.[0]);
  }
  assert.match(await read(), /dialog: Victory![^]*You won\./);
  const bytes = await page.evaluate(() => window.exports.memory.buffer.byteLength);
  assert.ok(bytes <= 64e6, `${bytes} bytes`);
});

async function audit(page, screen) {
  if (!await page.evaluate(() => "axe" in window)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`));
  page.problems.push(...found);
}

/** Audits the screen after each press. */
async function tour(page, ...names) {
  for (const name of names) {
    await press(page, name);
    await audit(page, name);
  }
}

test("axe-core finds nothing on the title, its dialogs, the campaign or One Pad", async () => {
  const page = await game.open("", SMALL);
  await audit(page, "the title");
  for (const names of [["Settings"], ["Help", /^N: /, "Cancel"], ["Almanac", "Enemies", "Rules"], ["Random map"]]) {
    await tour(page, ...names);
    await press(page, "Close");
  }
  await drop(page, "empty.json", "");
  await button(page, "OK").waitFor();
  await audit(page, "a notice");
  await press(page, "OK");
  await button(page, "Settings").hover();
  await page.getByRole("tooltip").waitFor();
  await audit(page, "a tooltip");
  await tour(page, "Campaign", /^Level 1:/);
  await press(page, "Close", "Main menu");
  await tour(page, "One Pad", "Resolve wave without animation");
});

test("axe-core finds nothing in the editor's tabs, menus or link", async () => {
  const page = await game.open("#editor", { width: 1024, height: 600 });
  await audit(page, "a blank board");
  await tour(page, "Menu", "New level", "Two Gates", "Waves", "Kinds", "Rules");
  await page.getByRole("textbox", { name: "Lives" }).fill("0");
  await audit(page, "an error");
  await tour(page, "Undo", "Share", "Copy link", "Close", "Check");
});

for (const [name, options] of [["a desktop", { width: 1024, height: 600 }], ["a phone", PHONE]]) {
  test(`axe-core finds nothing in a level on ${name}, from the first build to the saved replay`, async () => {
    const page = await openLane(game, options);
    await audit(page, "a fresh level");
    await page.mouse.dblclick(...await cell(page, 6, 1));
    await button(page, /^Sell/).waitFor();
    await audit(page, "a tower's panel");
    await tour(page, /^Sell/, "Forecast", /^Next wave/, "Menu", "Back to the game");
    await page.keyboard.type("....");
    for (const wave of [1, 2, 3]) {
      await shows(page, `Wave ${wave} of 3`);
      await page.keyboard.press("n");
    }
    await page.getByRole("dialog").waitFor();
    await audit(page, "the report");
    await tour(page, "Rewind to wave 1", "Menu", "Main menu", "Saved games", "Delete");
  });
}

test("axe-core finds nothing in a win's report or in the ending", async (t) => {
  const file = path.join(scratch(t), "won.json");
  onepad("simulate", "frost-giant", "--plan", path.join(ROOT, "tests/plans/frost-giant/normal.json"), "--record", file, "--summary");
  const won = JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), id: "frost-giant" });
  const prepare = (page) => page.addInitScript((text) => localStorage.setItem("onepad:replay-1", text), won);
  const page = await game.open("", { ...SMALL, prepare });
  await press(page, "Saved games", "Watch replay");
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await tour(page, "Report", "The ending");
  await shows(page, "The road is quiet");
});
