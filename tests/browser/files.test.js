// Levels and replays, in and out of the page.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { onepad, ROOT, scratch, shows, useGame } from "./harness.js";
import { download, drop, LANE, press, SMALL } from "./player.js";

const game = useGame();

async function pick(page, file) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await picker.setFiles(file);
}

test("a level opens from the picker, and by drop in UTF-16 with a name in any script", async () => {
  const page = await game.open("", SMALL);
  await pick(page, path.join(ROOT, "tests/app/lane.json"));
  await shows(page, "Lane");
  const littleEndian = (name) => Buffer.from(`\ufeff${LANE.replace("Lane", name).replaceAll("\n", "\r\n")}`, "utf16le");
  await drop(page, "little.json", littleEndian("小径"));
  await shows(page, "小径");
  await drop(page, "big.json", littleEndian("Тропа").swap16());
  await shows(page, "Тропа");
});

test("a faulty or oversized file is refused with its cause", async () => {
  const page = await game.open("", SMALL);
  await drop(page, "bend.json", LANE.replace('"enemy": "ogre"', '"enemy": "ogree"'));
  await shows(page, /^bend\.json:\d+: waves\[2\]\.groups\[0\]\.enemy: no enemy "ogree"; did you mean "ogre"\?$/);
  await press(page, "OK");
  await pick(page, { name: "huge.json", mimeType: "application/json", buffer: Buffer.from(LANE.padEnd(2 ** 20 + 1)) });
  await shows(page, /huge\.json.*1 MiB/);
});

test("wasm reaches the checksum that the native binary recorded", async (t) => {
  const [recorded, exported] = ["recorded.json", "exported.json"].map((name) => path.join(scratch(t), name));
  const [level, plan] = ["level-1.json", "plan-1.json"].map((name) => path.join(ROOT, "tests/frozen", name));
  const end = (lines) => JSON.parse(lines.trim().split("\n").at(-1));
  const native = end(onepad("simulate", level, "--plan", plan, "--json", "--record", recorded));

  const page = await game.open("", SMALL);
  await pick(page, recorded);
  await press(page, "Menu");
  const text = await download(page, () => press(page, "Export replay"));
  writeFileSync(exported, text);
  assert.equal(JSON.parse(text).checksum, native.checksum);
  assert.deepEqual(end(onepad("replay", exported, "--json")), native);
});
