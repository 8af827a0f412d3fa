// Passes the player's input to the game, and leaves the browser its own keys: Tab, F5, zoom and the rest.

/** In the order of `key` in src/shell/browser/bridge.rs. */
const NAMED_KEYS = [
  "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End",
  "Backspace", "Undo", "Redo",
];
const PIXELS_PER_WHEEL_LINE = 32;

let pointerIsDown = false;

/** The notice keeps pointers from the game by lying over it, but not keys. */
const isCovered = () => !byId("notice").hidden;

/** @param {MouseEvent} event */
function pointOf(event) {
  const stage = byId("stage").getBoundingClientRect();
  return { x: event.clientX - stage.left, y: event.clientY - stage.top };
}

/**
 * 0 for the mouse, 1 for its right button, and more for a finger.
 * @param {PointerEvent} event
 */
function deviceOf(event) {
  return event.pointerType === "touch" ? 2 + (event.pointerId & 0xffff) : Number(event.button === 2);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isCovered()) return;
  const target = event.target;
  const typing = target instanceof HTMLInputElement && target.type === "text";
  const command = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  let name = event.key;
  if (command) {
    name = { z: event.shiftKey ? "Redo" : "Undo", y: "Redo" }[name.toLowerCase()] ?? "";
  }
  const named = NAMED_KEYS.indexOf(name);
  const browserPresses = target instanceof HTMLButtonElement && (name === "Enter" || name === " ");
  const typed = [...name].length === 1;
  if (browserPresses && event.repeat) event.preventDefault();
  if (browserPresses || (event.altKey && !event.getModifierState("AltGraph")) || event.isComposing) return;
  if (typing ? named !== 0 && named !== 1 : named < 0 && !typed) return;
  event.preventDefault();
  // Only keys that move something repeat.
  if (!event.repeat || named > 1) send(Message.key, typed ? name.codePointAt(0) : named);
}

function listen() {
  const stage = byId("stage");
  stage.addEventListener("pointerdown", (event) => {
    pointerIsDown = true;
    if (event.button === 0 || event.button === 2) post(Message.down, deviceOf(event), pointOf(event));
  });
  // On the window, so that a drag can end outside the page.
  addEventListener("pointermove", (event) => post(Message.move, deviceOf(event), pointOf(event)));
  addEventListener("pointerup", (event) => {
    send(Message.up, deviceOf(event), pointOf(event));
    setTimeout(() => (pointerIsDown = false));
  });
  for (const type of ["pointercancel", "blur"]) {
    addEventListener(type, () => {
      pointerIsDown = false;
      post(Message.release);
    });
  }
  stage.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
  stage.addEventListener("wheel", (event) => {
    if (event.ctrlKey || !(event.target instanceof Element) || event.target.role !== "grid") return;
    event.preventDefault();
    post(Message.wheel, 0, { ...pointOf(event), z: event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1) });
  }, { passive: false });
  addEventListener("keydown", onKey);

  stage.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && !isCovered()) send(Message.press, idOf(target));
  });
  stage.addEventListener("focusin", ({ target }) => {
    const ring = target instanceof Element && target.matches(":focus-visible") && !pointerIsDown;
    if (!inFrame) send(Message.focus, idOf(target), { z: Number(ring) });
  });
  stage.addEventListener("focusout", ({ relatedTarget }) => {
    if (!inFrame && !relatedTarget) post(Message.focus, 0);
  });
  stage.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.type === "text") send(Message.edit, idOf(target), { text: target.value });
    // The game follows a pointer on a slider itself.
    else if (!pointerIsDown) send(Message.set, idOf(target), { z: target.valueAsNumber });
  });
  stage.addEventListener("scroll", ({ target }) => {
    if (!(target instanceof HTMLElement) || Math.round(target.scrollTop) === knownScrolls.get(target)) return;
    knownScrolls.set(target, Math.round(target.scrollTop));
    send(Message.set, idOf(target), { z: Math.round(target.scrollTop) });
  }, true);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
}
