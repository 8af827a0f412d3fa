// Serves web/ and drives it in real Chromium. A page fails its test on any console error or foreign request.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };

/** Serves web/ under a sub-path. `intercept` may answer with other bytes, or with null for a 404. */
export async function serve(intercept = (name, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://127.0.0.1").pathname.replace(/^\/games\/onepad\//, "") || "index.html";
    const file = await readFile(path.join(ROOT, "web", path.basename(name))).catch(() => null);
    const bytes = await intercept(name, file, response);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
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

export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}

/** Opens `url` in a context, or in a new one with these options, and waits until the game takes input. */
export async function open(browserOrContext, url, { width = 1280, height = 720, prepare, ...options } = {}) {
  const context = browserOrContext.newContext
    ? await browserOrContext.newContext({ viewport: { width, height }, serviceWorkers: "block", ...options })
    : browserOrContext;
  const page = await context.newPage();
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
  await playable(page);
  return page;
}

export function playable(page) {
  return page.waitForFunction(() => performance.getEntriesByName("playable").length > 0);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export const shows = (page, text) => page.getByText(text, { exact: typeof text === "string" }).first().waitFor({ timeout: 120_000 });
