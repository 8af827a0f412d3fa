// Runs the copy of the game that paints, on the canvas that the page gives it. web/src/easel.js is the other half.
// It first answers whether it has WebGL. Then it answers with each picture's parcel, or with the cause of a failure.

/** In a worker there is none. On the page, this script's element brings what a worker's messages would. */
const element = /** @type {{document?: {currentScript: PainterElement}}} */ (globalThis).document?.currentScript;
const port = element?.port ?? /** @type {MessagePort} */ (/** @type {unknown} */ (self));

/** @type {OffscreenCanvas} */
let canvas;
/** @type {Promise<void>} */
let started;
let painted = false;

/** @param {unknown} cause */
const giveUp = (cause) => port.postMessage(String(cause));

/** @param {OffscreenCanvas} surface */
function takeCanvas(surface) {
  const context = surface.getContext("webgl", { alpha: false, antialias: false, depth: false });
  // miniquad asks again, with no options, and Firefox refuses to be asked twice in a worker.
  canvas = Object.assign(surface, { getContext: () => context });
  canvas.addEventListener("webglcontextlost", () => giveUp("the browser took away its graphics (the WebGL context was lost)."));
  port.postMessage(context !== null);
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const ignore = () => {};
  /** @type {(...ranges: number[]) => void} The only call that this copy makes is to report a panic. */
  const onepad_call = (...ranges) => giveUp(UTF8ToString(ranges[2], ranges[3]));
  /** @type {WebAssembly.ModuleImports} */
  const imports = { ...importObject.env, onepad_call };
  // The rest is miniquad's loop, input and sizing, and the sound, which are all the page's business.
  const env = new Proxy(imports, { get: (_, name) => imports[String(name)] ?? ignore });
  wasm_exports = /** @type {PainterExports} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(module, { env })).exports));
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
}

/** @param {[parcel: ArrayBuffer, length: number, width: number, height: number]} picture */
function paint([parcel, length, width, height]) {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
  }
  const start = wasm_exports.onepad_text(length);
  new Uint8Array(wasm_memory.buffer).set(new Uint8Array(parcel, 0, length), start);
  wasm_exports.frame();
  // The parcel's return starts the game's next frame, so frames keep time with the display.
  const giveBack = () => port.postMessage(parcel, [parcel]);
  // The first also says that the game is on the screen, which it is only after the animation frame.
  requestAnimationFrame(painted ? giveBack : () => setTimeout(giveBack));
  painted = true;
}

port.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data.surface) takeCanvas(data.surface);
  else if (data.module) started = start(data.module);
  else started.then(() => paint(data)).catch(giveUp);
};
if (element) takeCanvas(element.surface);
