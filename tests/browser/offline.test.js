// Installing the page, and playing it with no network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { browserOptions, open, playable, serve, shows, until } from "./harness.js";
import { press, SMALL } from "./player.js";

/** Chromium installs nothing from a private window, so these get a profile on disk. */
async function visit(t, intercept) {
  const server = await serve(intercept);
  const context = await chromium.launchPersistentContext("", { ...browserOptions(), viewport: SMALL });
  t.after(() => context.close().finally(server.close));
  const page = await open(context, server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server };
}

test("Chromium finds nothing in the way of installing the page", async (t) => {
  const { page } = await visit(t);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  assert.deepEqual(page.problems, []);
});

test("one load is enough to play with the server gone", async (t) => {
  const { page, server } = await visit(t);
  server.close();
  await page.reload();
  await playable(page);
  await press(page, "One Pad", "Resolve wave without animation");
  await shows(page, "Phase Lost");
  assert.deepEqual(page.problems, []);
});

test("a new build is used at once, and replaces the kept one", async (t) => {
  let build = 1;
  const { page, server } = await visit(t, (name, bytes) => (name === "onepad.js" ? `window.build = ${build};${bytes}` : bytes));
  const reload = async () => {
    await page.reload();
    await playable(page);
    return page.evaluate(() => window.build);
  };
  build = 2;
  assert.equal(await reload(), 2);
  await until("the new build to be kept", () => page.evaluate(async () => (await (await caches.match("onepad.js")).text()).startsWith("window.build = 2")));
  server.close();
  assert.equal(await reload(), 2);
  assert.deepEqual(page.problems, []);
});
