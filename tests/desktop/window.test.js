// The real window, on a display of its own (Xvfb), driven by xdotool.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { BINARY, findProgram, onepad, ROOT, scratch, until } from "../browser/harness.js";

const display = {};
before(async () => {
  display.server = spawn(findProgram("Xvfb"), "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(" "));
  display.name = `:${parseInt(await once(display.server.stdout, "data"))}`;
});
after(() => display.server.kill());

/** Nothing of the real user's: no display, saved games or sound card. `alsa` is the whole of ALSA's configuration. */
function environment(home, alsa = "") {
  writeFileSync(path.join(home, "alsa.conf"), alsa);
  return { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, ALSA_CONFIG_PATH: path.join(home, "alsa.conf") };
}

async function openWindow(t, home, args, alsa) {
  const env = { ...environment(home, alsa), DISPLAY: display.name };
  const child = spawn(BINARY, args, { env });
  const closed = once(child, "close");
  const run = (program, ...words) => execFileSync(findProgram(program), words, { env, maxBuffer: 1 << 24 });
  const window = {
    printed: "",
    keys: (names) => run("xdotool", "key", "--delay", "5", ...names.split(" ")),
    /** The pixels of part of the screen, as RGB bytes. */
    pixels: (part) => run("import", "-silent", "-window", "root", "-crop", part, "-depth", "8", "rgb:-"),
    /** The processor time that it has used, in clock ticks. */
    work: () => readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15).join(),
    kill: () => (child.kill("SIGKILL"), closed),
  };
  t.after(window.kill);
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (window.printed += text));
  await until("a first frame", () => {
    assert.equal(child.exitCode, null, window.printed);
    return new Set(window.pixels("1280x720+0+0")).size > 100;
  });
  // With no window manager, keys go to the window under the mouse.
  run("xdotool", "mousemove", "2", "2");
  return window;
}

/** The first Shift+Tab goes to the last of One Pad's seven controls. */
const BUILD_AND_START = `${"shift+Tab ".repeat(7)}Return Tab space`;

/** The phase is in the status at the top left, in the theme's green once won and its red once lost. */
function verdict(window) {
  const pixels = window.pixels("160x70+20+70");
  const has = (color) => pixels.includes(Buffer.from(color, "hex"));
  return has("276624") ? "won" : has("ad2a2a") ? "lost" : "";
}

test("One Pad is won and lost by keyboard, and with no audio device nothing is printed or stored", async (t) => {
  const home = scratch(t);
  const window = await openWindow(t, home, ["play", "one-pad"]);
  assert.equal(verdict(window), "");
  window.keys(BUILD_AND_START);
  assert.equal(await until("a verdict", () => verdict(window)), "won");
  window.keys("Tab Tab Tab Return");
  await until("a reset", () => !verdict(window));
  window.keys("Tab Tab Return");
  assert.equal(await until("a verdict", () => verdict(window)), "lost");
  await window.kill();
  assert.deepEqual([window.printed, existsSync(path.join(home, "onepad"))], ["", false]);
});

test("a campaign game outlives a kill, and Continue plays on from it", async (t) => {
  const home = scratch(t);
  const folder = path.join(home, "onepad");
  const saved = () => (existsSync(folder) ? readdirSync(folder) : []).filter((name) => /^game-\d+\.json$/.test(name));
  const newest = () => {
    const files = saved().map((name) => path.join(folder, name));
    try {
      return { file: files.at(-1), ...JSON.parse(readFileSync(files.at(-1), "utf8")) };
    } catch {
      // There is none yet, or it has just moved to a new name.
      return undefined;
    }
  };
  const first = await openWindow(t, home, ["play", "first-steps"]);
  first.keys("1 Return n");
  await until("a save in mid-wave", () => newest()?.stop.t > 0);
  await first.kill();
  const { file, stop, commands } = newest();
  assert.match(onepad("replay", file, "--json"), /"event": ?"build"/);

  const second = await openWindow(t, home, []);
  second.keys("Tab Return p");
  await until("a later save", () => newest()?.stop.t > stop.t && saved().length === 1);
  assert.deepEqual(newest().commands, commands);
});

test("keys that come faster than frames all count, and then a still window sleeps", async (t) => {
  const window = await openWindow(t, scratch(t), ["play", "one-pad"]);
  for (let round = 0; round < 4; round++) {
    window.keys(round ? "Tab Tab Return" : "shift+Tab Return");
    await until("a loss", () => verdict(window) === "lost");
    window.keys("shift+Tab shift+Tab Return");
    await until("a reset", () => !verdict(window));
  }
  await until("a second with no work", async () => {
    const before = window.work();
    await sleep(1000);
    return window.work() === before;
  });
});

test("a window that follows a file sleeps, and still wakes for a key and for a change to the file", async (t) => {
  const home = scratch(t);
  const file = path.join(home, "level.json");
  const text = readFileSync(path.join(ROOT, "assets/levels/one-pad.json"), "utf8");
  writeFileSync(file, text);
  const window = await openWindow(t, home, ["play", file]);
  await until("a second with next to no work", async () => {
    const ticks = () => window.work().split(",").reduce((sum, part) => sum + Number(part), 0);
    const before = ticks();
    await sleep(1000);
    return ticks() - before <= 1;
  });
  window.keys("shift+Tab Return");
  await until("a loss", () => verdict(window) === "lost");
  writeFileSync(file, text.replace("One Pad", "Another Pad"));
  await until("a reload", () => !verdict(window));
});

test("sound reaches ALSA", async (t) => {
  const home = scratch(t);
  // The null device takes samples as fast as they come, so they are piped to a reader that keeps the first sound.
  const heard = path.join(home, "heard");
  const listener = `tr -d '\\\\0' | head -c 20000 > ${heard}`;
  const alsa = `pcm.default { type file; slave.pcm { type null }; format raw; file "|${listener}" }`;
  const window = await openWindow(t, home, ["play", "one-pad"], alsa);
  window.keys(BUILD_AND_START);
  await until("samples that are not silence", () => existsSync(heard) && new Set(readFileSync(heard)).size > 100);
});

test("with no display, or a dead one, it says so in one line and exits with 1", async (t) => {
  // Display N is at port 6000 + N. This one hangs up on whoever calls.
  const dead = createServer((socket) => socket.once("data", () => socket.end())).listen(0, "127.0.0.1");
  await once(dead, "listening");
  t.after(() => dead.close());
  for (const variables of [{}, { DISPLAY: `127.0.0.1:${dead.address().port - 6000}` }]) {
    const env = { ...environment(scratch(t)), ...variables };
    const { code, stdout, stderr } = await promisify(execFile)(BINARY, { env }).catch((failure) => failure);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, /^onepad: [^\n]*display[^\n]*onepad --help[^\n]*\n$/);
  }
});
