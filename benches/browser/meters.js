// Ways to measure a page's main thread. All count CPU time, so a busy machine moves them little.

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => percentile(values, 50);

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** Counts the game's pictures, marks its frames, notes whether it wants another, and keeps hold of its memory. It runs in the page and in its worker. */
export function watchPage() {
  const AT_ONCE = 2;
  globalThis.pictureCount = 0;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    globalThis.wasmMemory = exports.memory;
    const onepad_frame = (now, mayPaint) => {
      globalThis.pictureCount += mayPaint;
      console.timeStamp("frame");
      // Hurried, slices of work are timed in one go, with no painting meanwhile to disturb the caches.
      while (globalThis.hurried && exports.onepad_frame(now, false) === AT_ONCE);
      const next = exports.onepad_frame(now, mayPaint);
      globalThis.framePending = next || !mayPaint;
      return next;
    };
    return { exports: { ...exports, onepad_frame } };
  };
}

/** The main thread's CPU time, the real time and the pictures that are painted during `action`. Times are in ms. */
export async function threadTime(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () => {
    const pictures = await page.evaluate(() => globalThis.pictureCount);
    const { metrics } = await session.send("Performance.getMetrics");
    const [cpu, real] = ["ThreadTime", "Timestamp"].map((name) => metrics.find((metric) => metric.name === name).value * 1000);
    return { cpu, real, pictures };
  };
  const before = await read();
  await action();
  const after = await read();
  await session.detach();
  return { cpu: after.cpu - before.cpu, real: after.real - before.real, pictures: after.pictures - before.pictures };
}

/**
 * The CPU time in ms of each of the game's frames during `action`: `own` is the task that runs it, `laidOut` adds
 * the browser's layout and painting of the page, and `whole` is all that the main thread does until the next frame.
 * `painter` is the worker's thread over the same time.
 */
export async function frames(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const marks = events.filter(({ name, args }) => name === "TimeStamp" && args.data.message === "frame");
  const layouts = events.filter(({ name }) => name === "PrePaint");
  const worker = events.find(({ pid, args }) => pid === marks[0].pid && args?.name === "DedicatedWorker thread");
  const holds = (task) => (event) => task.tid === event.tid && task.ts <= event.ts && event.ts < task.ts + task.dur;
  const found = [];
  for (const task of events.filter(({ name, pid, tdur }) => name === "RunTask" && pid === marks[0].pid && tdur)) {
    const [time, runsFrame] = [task.tdur / 1000, marks.some(holds(task))];
    if (runsFrame) found.push({ own: time, laidOut: 0, whole: 0, painter: 0 });
    const frame = found.at(-1) ?? {};
    if (task.tid === worker?.tid) frame.painter += time;
    if (task.tid === marks[0].tid) frame.whole += time;
    if (runsFrame || layouts.some(holds(task))) frame.laidOut += time;
  }
  return found;
}

export const column = (frames, name) => frames.map((frame) => frame[name]);
