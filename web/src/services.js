// What the game can ask of the page.

/** Other games on the same site share its storage. */
const STORAGE_PREFIX = "onepad:";
const MAX_FILE_BYTES = 8 << 20;

/** @type {Record<string, (a: string, b: string) => string | number | boolean | null | void>} */
const services = {
  date: () => Date.now(),
  activated: () => navigator.userActivation?.hasBeenActive ?? true,
  mirror: (changes) => applyChanges(JSON.parse(changes)),
  panic: (cause) => crash(cause),
  title(place) {
    document.title = `${place}${place && " – "}One Pad Defense`;
  },
  leaveLink() {
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  },
  enterEditor: () => history.replaceState(null, "", `${location.href.split("#")[0]}#editor`),
  guardWork(atRisk) {
    window.onbeforeunload = atRisk ? (event) => event.preventDefault() : null;
  },
  makeLink: (text) => void encodeLink(text).then((link) => send(Message.linkMade, 0, { text: link })),
  copyLink: () => copyShownLink(),

  keys: () => Object.keys(localStorage)
    .filter((key) => key.startsWith(STORAGE_PREFIX))
    .map((key) => `${key.slice(STORAGE_PREFIX.length)}\n`)
    .join(""),
  read: (key) => localStorage.getItem(STORAGE_PREFIX + key),
  write: (key, text) => localStorage.setItem(STORAGE_PREFIX + key, text),
  remove(key, newKey) {
    if (newKey) services.write(newKey, localStorage.getItem(STORAGE_PREFIX + key) ?? "");
    localStorage.removeItem(STORAGE_PREFIX + key);
  },

  pick() {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.jsonc,.txt" });
    picker.onchange = () => openFile(picker.files?.[0]);
    picker.click();
  },
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  fullScreen(on) {
    const enter = () => void document.documentElement.requestFullscreen?.().catch(() => {});
    if (!on) {
      if (document.fullscreenElement) document.exitFullscreen();
    } else if (navigator.userActivation?.isActive ?? true) {
      enter();
    } else {
      // A remembered setting has to wait for a gesture.
      addEventListener("click", enter, { once: true });
    }
  },
};

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  // Unlike File.text, a FileReader follows a UTF-16 byte-order mark.
  const reader = new FileReader();
  const size = Math.min(file.size, MAX_FILE_BYTES + 1);
  reader.onloadend = () => send(Message.file, size, { text: `${file.name}\0${reader.result ?? ""}` });
  reader.readAsText(file.slice(0, size));
}
