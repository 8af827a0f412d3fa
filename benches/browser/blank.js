/** The least that a game with words for screen readers can do: a worker clears a canvas, and a line changes twice a second. It runs in the page. */
export function blankGame() {
  const paint = ({ data }) => {
    globalThis.graphics ??= data.getContext("webgl", { alpha: false, antialias: false, depth: false });
    globalThis.graphics.clear(globalThis.graphics.COLOR_BUFFER_BIT);
    requestAnimationFrame(() => postMessage(null));
  };
  const [canvas, line] = ["canvas", "p"].map((tag) => document.querySelector(tag));
  canvas.style = "position: fixed; inset: 0";
  line.style = "position: fixed; inset: 0; width: 100px; height: 20px; contain: strict; color: transparent";
  const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = ${paint}`])));
  worker.onmessage = () => {
    console.timeStamp("frame");
    const words = `Time ${Math.floor(performance.now() / 500)}`;
    if (line.firstChild.data !== words) line.firstChild.data = words;
    worker.postMessage(null);
  };
  const surface = canvas.transferControlToOffscreen();
  worker.postMessage(surface, [surface]);
}
