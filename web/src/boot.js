// Loads the game, tells it about the window, and explains on the page whatever goes wrong.

/** @param {string} file */
function notLoaded(file) {
  return `${file} could not be loaded. Check the connection or, if the game is not built yet, run web/build.sh. Then reload.`;
}

/** The wasm module: from the page itself in onepad.html, and otherwise downloaded with a progress bar. */
async function compileGame() {
  const embedded = document.getElementById("wasm")?.textContent;
  if (embedded) return WebAssembly.compile(Uint8Array.from(atob(embedded), (letter) => letter.charCodeAt(0)));

  // Only with these options does WebKit take the copy that the page preloads, instead of a second one.
  const response = await fetch("onepad.wasm", { mode: "no-cors", credentials: "include" })
    // That copy cannot be read if it came from another origin, as after a redirect.
    .then((preloaded) => (preloaded.type === "opaque" ? fetch("onepad.wasm") : preloaded))
    .catch(() => null);
  if (!response?.ok || !response.body) throw new Error(notLoaded("onepad.wasm"));
  let received = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      byId("progress").setAttribute("value", String(received / WASM_BYTES));
      output.enqueue(chunk);
    },
  }));
  // The type is set here, because not every static server knows it.
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Tells the game its size, and sets that of its pictures in device pixels. */
function fitCanvas() {
  const { width, height } = byId("stage").getBoundingClientRect();
  [pictureSize.width, pictureSize.height] = [width, height].map((size) => Math.max(1, Math.round(size * devicePixelRatio)));
  send(Message.viewport, Number(reducedMotion.matches), { x: width, y: height, z: devicePixelRatio });
}

function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    fitCanvas();
    watchPixelRatio();
  }, { once: true });
}

/** A hidden page gets no animation frames, so the game is told at once: it pauses and saves. */
function tellVisibility() {
  const hidden = document.hidden || document.visibilityState === "hidden";
  send(hidden ? Message.hidden : Message.shown);
  if (!stopped) void (hidden ? audio_context?.suspend() : audio_context?.resume());
}

function watchWindow() {
  new ResizeObserver(fitCanvas).observe(byId("stage"));
  watchPixelRatio();
  reducedMotion.addEventListener("change", fitCanvas);
  document.addEventListener("visibilitychange", tellVisibility);
  addEventListener("pagehide", () => send(Message.hidden));
  addEventListener("pageshow", tellVisibility);
  addEventListener("storage", ({ key }) => {
    if (!key?.includes(":game-")) send(Message.storage);
  });
  addEventListener("hashchange", followLink);
}

async function followLink() {
  const { hash } = location;
  if (hash.startsWith("#share=")) {
    const { ok, text } = await decodeLink(hash.slice("#share=".length));
    if (hash === location.hash) post(Message.shared, Number(ok), { text });
  } else if (hash) {
    post(Message.link, 0, { text: hash.slice(1) });
  }
}

/** In a sandboxed frame, even reading `serviceWorker` throws. */
async function keepOffline() {
  await navigator.serviceWorker.register("offline.js");
}

async function boot() {
  if (location.protocol === "file:" && !document.getElementById("wasm")) {
    throw new Error("A browser cannot load this page from disk. Open onepad.html instead, or run web/build.sh --serve.");
  }
  const [module, ready] = await Promise.all([compileGame(), startPainter()]);
  ready.postMessage({ module });
  /** @type {WebAssembly.ModuleImports} */
  const imports = { onepad_call: serve, onepad_paint: handOver };
  register_plugin({ env: imports });
  // The other imports are for graphics, which only the painter's copy of the game uses.
  const env = new Proxy(imports, { get: (_, name) => imports[String(name)] ?? crash });
  game = /** @type {GameExports} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(module, { env })).exports));
  wasm_memory = game.memory;

  const shown = paintWith(ready);
  if (document.hidden) post(Message.hidden);
  await followLink();
  listen();
  watchWindow();
  fitCanvas();
  await shown;
  if (stopped) return;
  byId("notice").hidden = true;
  performance.mark("playable");
  // Being kept for offline use is a bonus, which a browser may refuse.
  if (!document.getElementById("wasm")) keepOffline().catch(() => {});
}

boot().catch((error) => fail(error.message));
