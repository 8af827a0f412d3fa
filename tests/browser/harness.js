// Serves web/ and drives it in real Chromium. A page fails its test on any console error or foreign request.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const BINARY = process.env.ONEPAD ?? path.join(ROOT, "target/debug/onepad");
/** Long enough for a busy machine that draws in software. Nothing here measures speed. */
const PATIENCE = 120_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };

/** Serves web/ under a sub-path. `intercept` may answer with other bytes, or with null for a 404, or set a Location. */
export async function serve(intercept = (name, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://127.0.0.1").pathname.replace(/^\/games\/onepad\//, "") || "index.html";
    const file = await readFile(path.join(ROOT, "web", path.basename(name))).catch(() => null);
    const bytes = await intercept(name, file, response);
    const found = response.hasHeader("Location") ? 302 : 200;
    response.writeHead(bytes ? found : 404, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(bytes ?? "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/games/onepad/`, close };
}

export function findProgram(...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  const found = candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH`);
  return found;
}

export function browserOptions(...args) {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  };
}

export function launch(...args) {
  return chromium.launch(browserOptions(...args));
}

/** Opens `url` in a context, or in a new one with these options, and if the game `starts` waits until it takes input. */
export async function open(browserOrContext, url, { width = 1280, height = 720, prepare, starts = true, ...options } = {}) {
  const context = browserOrContext.newContext
    ? await browserOrContext.newContext({ viewport: { width, height }, serviceWorkers: "block", ...options })
    : browserOrContext;
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("request", (request) => {
    if (!/^(data|blob|file):/.test(request.url()) && new URL(request.url()).origin !== new URL(url).origin) {
      page.problems.push(`a request to ${request.url()}`);
    }
  });
  await prepare?.(page);
  await page.goto(url);
  if (starts) await playable(page);
  return page;
}

export function playable(page) {
  return page.waitForFunction(() => performance.getEntriesByName("playable").length > 0);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export const shows = (page, text) => page.getByText(text, { exact: typeof text === "string" }).first().waitFor();

/** Gives the file's tests one server and one browser. Each test's pages are closed after it, and must have had no problems. */
export function useGame({ intercept, args = [] } = {}) {
  let pages = [];
  const game = {
    async open(address = "", { context, ...options } = {}) {
      const page = await open(context ?? game.browser, new URL(address, game.url).href, options);
      pages.push(page);
      return page;
    },
  };
  let server;
  before(async () => {
    assert.ok(existsSync(path.join(ROOT, "web/onepad.wasm")), "run web/build.sh first");
    [server, game.browser] = await Promise.all([serve(intercept), launch(...args)]);
    game.url = server.url;
  });
  afterEach(async () => {
    const problems = pages.flatMap((page) => page.problems);
    pages = [];
    await Promise.all(game.browser.contexts().map((context) => context.close()));
    assert.deepEqual(problems, []);
  });
  after(async () => {
    await game.browser?.close();
    server?.close();
  });
  return game;
}

/** Runs the native binary, and returns what it prints. */
export function onepad(...args) {
  return execFileSync(BINARY, args, { encoding: "utf8" });
}

/** A folder that is deleted after the test `t`. */
export function scratch(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "onepad-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Waits until `probe` gives something truthy, and returns that. */
export async function until(what, probe) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}
