// The page's half of src/shell/browser/bridge.rs: messages to the game, and its calls to the page.

/** The kinds of message, as `onepad_send` numbers them. */
const Message = {
  down: 0, move: 1, up: 2, wheel: 3, key: 4, release: 5, press: 6, focus: 7, set: 8, edit: 9,
  hidden: 10, shown: 11, storage: 12, link: 13, file: 14, viewport: 15, shared: 16, linkMade: 17,
};

/** @type {GameExports} */
let game;
/** @type {WebAssembly.Memory} quad-snd's loader knows it by this name. */
let wasm_memory;
let stopped = false;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Stops the game and says why. The first reason stands.
 * @param {string} reason
 */
function fail(reason) {
  if (stopped) return;
  stopped = true;
  audio_context?.suspend();
  byId("message").textContent = reason;
  byId("progress").hidden = true;
  byId("stage").inert = true;
  byId("notice").hidden = false;
}

/** @param {unknown} cause */
function crash(cause) {
  // Reloading a link would start its level afresh.
  services.leaveLink("", "");
  fail(`The game has stopped. Reload the page and choose Continue: your progress is saved. The cause: ${cause}`);
}

/** @param {string} text */
function giveText(text) {
  const bytes = new TextEncoder().encode(text);
  // Making room can grow the memory, so its buffer is looked up afterward.
  const start = game.onepad_text(bytes.length);
  new Uint8Array(wasm_memory.buffer).set(bytes, start);
}

/**
 * Queues a message for the next frame.
 * @param {number} kind
 */
function post(kind, number = 0, { x = 0, y = 0, z = 0, text = "" } = {}) {
  if (stopped) return;
  if (text) giveText(text);
  game.onepad_send(kind, number, x, y, z);
  requestFrame();
}

/**
 * Sends a message and runs a frame at once. The page is then up to date before the next key, and the
 * game acts within the player's gesture, which sound, file pickers and full screen require.
 * @type {typeof post}
 */
const send = (kind, number, details) => {
  post(kind, number, details);
  runFrame();
};

/**
 * Carries out `onepad_call`.
 * @param {...number} ranges the start and size of a service's name, then of its two arguments
 */
function serve(...ranges) {
  const [name, a, b] = [0, 2, 4].map((at) =>
    ranges[at + 1] ? utf8.decode(new Uint8Array(wasm_memory.buffer, ranges[at], ranges[at + 1])) : "");
  try {
    const answer = services[name](a, b);
    if (typeof answer !== "string") return Number(answer ?? 0);
    giveText(answer);
    return 1;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    giveText(error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser blocks storage for this page");
    return -1;
  }
}

const utf8 = new TextDecoder();
