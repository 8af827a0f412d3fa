// Runs the copy of the game that paints, on the canvas that the page gives it. web/src/frames.js is the other half.
// It answers with each picture's parcel once that is painted, with the cause of a failure, or with null if it has no WebGL.

/** @type {OffscreenCanvas} */
let canvas;
/** @type {Promise<void>} */
let started;
let painted = false;

/** @param {unknown} cause */
const giveUp = (cause) => postMessage(String(cause));

/** @param {OffscreenCanvas} surface */
function takeCanvas(surface) {
  canvas = surface;
  // Asked for first, so that these options hold when miniquad asks again.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) postMessage(null);
  canvas.addEventListener("webglcontextlost", () => giveUp("the browser took away its graphics (the WebGL context was lost)."));
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const ignore = () => {};
  // miniquad's loop, input and sizing all need a window.
  const own = { run_animation_loop: ignore, setup_canvas_size: ignore, sapp_set_cursor_grab: ignore };
  /** The only call that this copy makes is to report a panic. @type {(...ranges: number[]) => void} */
  const onepad_call = (...ranges) => giveUp(UTF8ToString(ranges[2], ranges[3]));
  /** @type {WebAssembly.ModuleImports} */
  const imports = { ...importObject.env, ...own, onepad_call };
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
  const giveBack = () => postMessage(parcel, [parcel]);
  // The first also says that the game is on the screen, which it is only after the animation frame.
  requestAnimationFrame(painted ? giveBack : () => setTimeout(giveBack));
  painted = true;
}

onmessage = ({ data }) => {
  if (data.surface) takeCanvas(data.surface);
  else if (data.module) started = start(data.module);
  else started.then(() => paint(data)).catch(giveUp);
};
