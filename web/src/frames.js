// Runs the game's frames, and hands their pictures to web/src/painter.

/** When the game needs its next frame, as `onepad_frame` numbers it. */
const Next = { onInput: 0, withThePicture: 1, atOnce: 2 };
/** How long the game waits for a slow painter before it takes a frame without a picture. */
const PATIENCE_MS = 250;

/** @type {Worker | MessagePort} */
let painter;
/** @type {ArrayBuffer | null} What carries each picture. It is null while the painter has it, so that none queue up. */
let carrier = new ArrayBuffer(0);
/** In device pixels. */
const pictureSize = { width: 1, height: 1 };
/** Whether a frame is due as soon as the painter is free. */
let frameOwed = false;
let inFrame = false;
let frameRequest = 0;
let lateFrame = 0;

/**
 * Has `ready` paint the game's pictures, and returns a promise of the first one on the screen.
 * @param {Worker | MessagePort} ready
 */
function paintWith(ready) {
  painter = ready;
  return new Promise((resolve) => {
    painter.onmessage = ({ data }) => {
      if (typeof data === "string") {
        // Hiding saves the game, which can no longer be painted.
        send(Message.hidden);
        return crash(data);
      }
      resolve(null);
      carrier = data;
      // Unlike the page, a worker gets animation frames while the tab is hidden.
      if (frameOwed) (document.hidden ? requestFrame : runFrame)();
    };
  });
}

/**
 * Carries out `onepad_paint`.
 * @param {number} address that of four stretches of memory, each a start and a size
 */
function handOver(address) {
  const stretches = new Uint32Array(wasm_memory.buffer, address, 8);
  const length = stretches[1] + stretches[3] + stretches[5] + stretches[7];
  const parcel = carrier && carrier.byteLength >= length ? carrier : new ArrayBuffer(2 * length);
  for (let index = 0, filled = 0; index < 8; index += 2) {
    new Uint8Array(parcel).set(new Uint8Array(wasm_memory.buffer, stretches[index], stretches[index + 1]), filled);
    filled += stretches[index + 1];
  }
  painter.postMessage([parcel, length, pictureSize.width, pictureSize.height], [parcel]);
  carrier = null;
}

function runFrame() {
  if (stopped || inFrame) return;
  if (frameRequest) cancelAnimationFrame(frameRequest);
  clearTimeout(lateFrame);
  frameRequest = lateFrame = 0;
  frameOwed = !carrier;
  inFrame = true;
  try {
    const next = game.onepad_frame(performance.now(), !frameOwed);
    if (next !== Next.onInput) requestFrame(next === Next.atOnce ? 0 : PATIENCE_MS);
  } catch (error) {
    crash(error);
  }
  inFrame = false;
}

function requestFrame(patience = PATIENCE_MS) {
  if (carrier) {
    frameRequest ||= requestAnimationFrame(runFrame);
    return;
  }
  frameOwed = true;
  lateFrame ||= setTimeout(() => {
    lateFrame = 0;
    if (!document.hidden) runFrame();
  }, patience);
}
