// The games that the benchmark opens, as replay files. The product has no hooks for it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "../../tests/browser/harness.js";

/** How long an enemy takes from gate to keep. From then on, one enters for each that leaves. */
export const CROSSING_SECONDS = 300;

/** `seconds` is how much play to time: enough to stand out from the cost of opening a file. */
export const LOADS = [
  { name: "a", enemies: 100, towers: 20, cols: 12, sweeps: 4, seconds: 2700 },
  { name: "b", enemies: 1000, towers: 100, cols: 28, sweeps: 8, seconds: 1500 },
  { name: "c", enemies: 10_000, towers: 500, cols: 62, sweeps: 17, seconds: 300 },
];

const folder = mkdtempSync(path.join(tmpdir(), "onepad-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function onepad(...args) {
  const [program, ...before] = process.env.ONEPAD ? [process.env.ONEPAD] : ["cargo", "run", "--release", "--quiet", "--"];
  const { stdout, stderr } = spawnSync(program, [...before, ...args], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
  if (!stdout && stderr.includes("error")) throw new Error(stderr);
  return stdout;
}

export function write(name, json) {
  const file = path.join(folder, `${name}.json`);
  writeFileSync(file, JSON.stringify(json));
  return file;
}

/** Writes `replay` with the checksum that it reaches at its stop. */
function seal(name, replay) {
  const { checksum } = JSON.parse(onepad("replay", write(name, replay), "--json", "--summary"));
  return write(name, { ...replay, checksum });
}

/** A road that sweeps back and forth, and the cells between its sweeps where towers stand. */
export function layout({ towers, cols, sweeps }) {
  const corners = [];
  const cells = [];
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const ends = sweep % 2 ? [cols - 1, 0] : [0, cols - 1];
    corners.push(...ends.map((col) => [2 * sweep, col]));
    for (let col = 1; col < cols - 1; col += 2) cells.push([2 * sweep + 1, col]);
  }
  return { rows: 2 * sweeps, corners, cells: cells.slice(0, towers), length: sweeps * (cols + 1) - 2 };
}

function crowdLevel(load) {
  const { rows, corners, length } = layout(load);
  const speed = Math.floor((length / CROSSING_SECONDS) * 1000) / 1000;
  return {
    format: 1,
    name: `Load ${load.name}`,
    board: { rows, cols: load.cols, paths: [corners] },
    coins: 0,
    lives: 1_000_000,
    towers: { gun: { cost: 0, range: 3, fire_rate: 4, damage: 1, projectile_speed: 12, picture: "basic" } },
    enemies: { brute: { hp: 1_000_000_000, speed, picture: "goblin" } },
    waves: [{ groups: [{ enemy: "brute", count: 10 * load.enemies, every: CROSSING_SECONDS / load.enemies }] }],
  };
}

/** A small level with as many kinds of tower and enemy as there can be. */
export function mostKinds() {
  const level = crowdLevel(LOADS[0]);
  const copies = (kinds) => {
    const [[name, kind]] = Object.entries(kinds);
    return Object.fromEntries(Array.from({ length: 1000 }, (_, number) => [name + (number || ""), kind]));
  };
  return { ...level, towers: copies(level.towers), enemies: copies(level.enemies) };
}

/** A saved game of `load`, stopped `seconds` after its road has filled. */
export function crowd(load, seconds = 0) {
  const commands = layout(load).cells.map((cell) => ({ do: "build", tower: "gun", cell }));
  const stop = { t: CROSSING_SECONDS + seconds, waves: 1 };
  const replay = { format: 1, level: crowdLevel(load), difficulty: "normal", commands, stop, checksum: "0".repeat(16) };
  return seal(`${load.name}-${seconds}`, replay);
}

const campaign = () => JSON.parse(onepad("levels", "--json")).filter((level) => level.campaign);

/** The solver's win of a campaign level, as its waves, each with its length and its number of events. */
function solved(level) {
  const [plan, file] = [`${level}.plan`, `${level}.json`].map((name) => path.join(folder, name));
  onepad("solve", level, "--budget", "1000000", "--out", plan);
  const waves = [];
  for (const line of onepad("simulate", level, "--plan", plan, "--json", "--record", file).trim().split("\n")) {
    const event = JSON.parse(line);
    if (event.event === "wave") waves.push({ ...event, level, file, events: 0 });
    const latest = waves.at(-1);
    if (latest) Object.assign(latest, { events: latest.events + 1, seconds: event.t - latest.t });
  }
  return waves;
}

/** A profile with the whole campaign won, and as many stored games like `file` as the game keeps. */
export function veteran(file) {
  const levels = campaign().map(({ id }) => [id, { normal: { stars: 3, medal: true }, endless: 0 }]);
  const run = JSON.parse(readFileSync(file, "utf8"));
  const runs = ["game", "replay"].flatMap((shelf) => Array.from({ length: 30 }, (_, serial) => [`${shelf}-${serial + 1}`, run]));
  const progress = { format: 1, levels: Object.fromEntries(levels) };
  return write("veteran", { format: 1, profile: { progress, ...Object.fromEntries(runs) } });
}

/** A saved game that stops just after the start of the campaign's wave with the most events. */
export function busiestWave() {
  const waves = campaign().flatMap(({ id }) => solved(id));
  const { level, file, t, wave, seconds } = waves.reduce((most, wave) => (wave.events > most.events ? wave : most));
  const replay = JSON.parse(readFileSync(file, "utf8"));
  // Without its later purchases the wave would be lost early, so they are all made before it.
  const commands = replay.commands.map((command) => (command.wave === wave ? { ...command, at: undefined } : command));
  return { level, wave, seconds, file: seal(level, { ...replay, commands, stop: { t: Math.round(t * 10 + 1) / 10, waves: wave } }) };
}
