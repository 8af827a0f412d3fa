// Ways to measure a page's main thread. All count CPU time, so a busy machine moves them little.

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => percentile(values, 50);

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** Counts the game's pictures, marks its frames, notes whether it wants another, and keeps hold of its memory. It runs in the page. */
export function watchPage() {
  globalThis.frameCount = 0;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    globalThis.wasmMemory = exports.memory;
    const onepad_frame = (now, mayPaint) => {
      globalThis.frameCount += mayPaint;
      console.timeStamp("frame");
      const moving = exports.onepad_frame(now, mayPaint);
      globalThis.framePending = moving || !mayPaint;
      return moving;
    };
    return { exports: { ...exports, onepad_frame } };
  };
}

/** The main thread's CPU time, the real time and the frames that pass during `action`. Times are in ms. */
export async function threadTime(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () => {
    const frames = await page.evaluate(() => globalThis.frameCount);
    const { metrics } = await session.send("Performance.getMetrics");
    const [cpu, real] = ["ThreadTime", "Timestamp"].map((name) => metrics.find((metric) => metric.name === name).value * 1000);
    return { cpu, real, frames };
  };
  const before = await read();
  await action();
  const after = await read();
  await session.detach();
  return { cpu: after.cpu - before.cpu, real: after.real - before.real, frames: after.frames - before.frames };
}

/**
 * The CPU time in ms of each task that runs a frame of the game during `action`, layout and painting included.
 * Another `kind` of trace event gives a part of that.
 */
export async function tasks(page, action, kind = "RunTask") {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const calls = traceEvents.filter(({ name, args }) => name === "TimeStamp" && args.data.message === "frame");
  const holds = (task, call) => task.pid === call.pid && task.tid === call.tid && task.ts <= call.ts && call.ts < task.ts + task.dur;
  return traceEvents
    .filter((task) => task.name === kind && task.tdur && calls.some((call) => holds(task, call)))
    .map((task) => task.tdur / 1000);
}
