// Keeps a real element over each control and text that the game draws. src/ui/mirror.rs says what changed.

/** For each `Role` of src/ui/node.rs, in order: its tag, its ARIA role, and whether its label is its text. */
/** @type {[string, string, boolean][]} */
const ELEMENTS = [
  ["p", "", true],
  ["h1", "", true],
  ["h2", "", true],
  ["div", "img", false],
  ["button", "", true],
  ["input:range", "", false],
  ["input:text", "", false],
  ["div", "grid", false],
  ["div", "gridcell", true],
  ["main", "", false],
  ["section", "", false],
  ["div", "", false],
  ["div", "dialog", false],
  ["div.scroll", "group", false],
  ["div", "table", false],
  ["div", "row", false],
  ["div", "columnheader", true],
  ["div", "cell", true],
  ["div", "tooltip", true],
  ["div", "log", false],
  ["div.hotspot", "", false],
];

const Flag = { unavailable: 1, switch: 2, on: 4, focusable: 8, covered: 16 };

/**
 * @typedef {[id: number, parent: number, after: number, role: number, x: number, y: number, width: number,
 *   height: number, flags: number, shortcut: number, value: number, most: number, fontSize: number,
 *   label: string, description: string, words: string]} Change
 */

/** @type {Map<number, HTMLElement>} */
const elements = new Map();

/**
 * The game's id for an element, or 0.
 * @param {EventTarget | null} target
 */
function idOf(target) {
  return target instanceof HTMLElement && target.id[0] === "n" ? Number(target.id.slice(1)) : 0;
}

/**
 * Sets an attribute, or removes it if `value` is empty. An equal value is left alone, or it would be read out again.
 * @param {Element} element
 * @param {string} name
 * @param {string | false} value
 */
function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Changes the text node that is there, since a new one costs the browser more layout.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (!(element.firstChild instanceof Text)) element.textContent = text;
  else if (element.firstChild.data !== text) element.firstChild.data = text;
}

/**
 * @param {number} id
 * @param {number} role
 */
function createElement(id, role) {
  const [selector, ariaRole] = ELEMENTS[role];
  const [tagAndClass, type] = selector.split(":");
  const [tag, className] = tagAndClass.split(".");
  const element = document.createElement(tag);
  element.id = `n${id}`;
  setAttribute(element, "role", ariaRole);
  setAttribute(element, "type", type);
  setAttribute(element, "class", className);
  setAttribute(element, "aria-live", ariaRole === "log" && "polite");
  elements.set(id, element);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} description
 */
function describe(element, description) {
  const id = `about-${element.id}`;
  let note = document.getElementById(id);
  if (description) {
    note ??= byId("descriptions").appendChild(Object.assign(document.createElement("p"), { id }));
    setText(note, description);
  } else {
    note?.remove();
  }
  setAttribute(element, "aria-describedby", description && id);
}

/** @param {Change} change */
function update([id, parentId, after, role, x, y, width, height, flags, shortcut, value, most, fontSize, label, description, words]) {
  const element = elements.get(id) ?? createElement(id, role);
  const [, ariaRole, labelIsText] = ELEMENTS[role];
  const scrolls = element.classList.contains("scroll");
  const extra = scrolls ? `--contents:${most}px` : fontSize ? `font-size:${fontSize}px` : "";
  setAttribute(element, "style", `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${extra}`);
  element.classList.toggle("foreign", fontSize > 0);

  if (!labelIsText) setAttribute(element, "aria-label", label);
  else setText(element, label);
  describe(element, description);
  setAttribute(element, "aria-disabled", flags & Flag.unavailable ? "true" : "");
  setAttribute(element, "aria-pressed", flags & Flag.switch ? String((flags & Flag.on) > 0) : "");
  setAttribute(element, "aria-keyshortcuts", shortcut ? String.fromCodePoint(shortcut) : "");
  setAttribute(element, "tabindex", flags & Flag.focusable && element.localName === "div" ? "0" : "");
  element.inert = (flags & Flag.covered) > 0;
  if (element instanceof HTMLInputElement && element.type === "range") {
    Object.assign(element, { max: most, value });
    setAttribute(element, "aria-valuetext", words);
  } else if (element instanceof HTMLInputElement && element.value !== words) {
    element.value = words;
  }

  // Moving an element takes the focus from it, so one that is in its place stays put.
  const parent = elements.get(parentId) ?? byId("mirror");
  const previous = elements.get(after) ?? null;
  if (element.parentNode !== parent || element.previousSibling !== previous) {
    parent.insertBefore(element, previous ? previous.nextSibling : parent.firstChild);
  }
  if (ariaRole === "gridcell") element.closest("[role=grid]")?.setAttribute("aria-activedescendant", element.id);
  if (scrolls && value !== knownScrolls.get(element)) {
    knownScrolls.set(element, value);
    element.scrollTop = value;
  }
}

/**
 * Each scroll's offset as the game last knew it. Setting the same one again would stop a fling.
 * @type {WeakMap<HTMLElement, number>}
 */
const knownScrolls = new WeakMap();

/** @param {[removed: number[], changed: Change[], focus: number]} changes */
function applyChanges([removed, changed, focus]) {
  const focused = idOf(document.activeElement);
  for (const id of removed) {
    elements.get(id)?.remove();
    elements.delete(id);
    document.getElementById(`about-n${id}`)?.remove();
  }
  changed.forEach(update);
  const target = elements.get(focus || focused);
  if (target !== document.activeElement) target?.focus({ preventScroll: true });
}
