// Sets up web/src/painter with the canvas: in a worker, or on the page where a worker is forbidden or has no WebGL.

const NO_WEBGL = "The game needs WebGL, which this browser has turned off or lacks. Turn on graphics acceleration in its settings, or try another browser.";

/** The painter's script, in onepad.html. */
const embeddedPainter = document.getElementById("painter")?.textContent;

/**
 * Whether `painter` has WebGL, which is its first answer. Any other before the first picture is a failure.
 * @param {Worker | MessagePort} painter
 * @param {Worker | HTMLScriptElement} loader
 * @returns {Promise<boolean>}
 */
function hasWebGl(painter, loader) {
  return new Promise((resolve, reject) => {
    painter.onmessage = ({ data }) => (typeof data === "string" ? crash(data) : resolve(data));
    loader.onerror = () => reject(new Error(notLoaded("painter.js")));
  });
}

/**
 * Fails on a page that may not start one, such as in a sandboxed frame, and gives null if it has no WebGL, as in WebKitGTK.
 * @param {HTMLCanvasElement} canvas
 */
async function startWorker(canvas) {
  const surface = canvas.transferControlToOffscreen();
  const worker = new Worker(embeddedPainter ? URL.createObjectURL(new Blob([embeddedPainter], { type: "text/javascript" })) : "painter.js");
  worker.postMessage({ surface }, [surface]);
  if (await hasWebGl(worker, worker)) return worker;
  worker.terminate();
  return null;
}

/** @returns {Promise<Worker | MessagePort>} */
async function startPainter() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("glcanvas"));
  // Asked on the page, because a worker may not heed a setting that turns WebGL off.
  if (!document.createElement("canvas").getContext("webgl")) throw new Error(NO_WEBGL);
  const untouched = canvas.cloneNode();
  const worker = await startWorker(canvas).catch(() => null);
  if (worker) return worker;
  canvas.replaceWith(untouched);
  const { port1, port2 } = new MessageChannel();
  const source = embeddedPainter ? { text: embeddedPainter } : { src: "painter.js" };
  const script = Object.assign(document.createElement("script"), source, { port: port2, surface: untouched });
  if (await hasWebGl(port1, document.head.appendChild(script))) return port1;
  throw new Error(NO_WEBGL);
}
