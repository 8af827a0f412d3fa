// Share links, as src/format/link.rs makes and reads them. The browser compresses, so the game need not.

const LINK_VERSION = 1;
const DAMAGED_LINK = "it is cut short or damaged; ask for the whole link again";

/**
 * The address of this page that opens `text`.
 * @param {string} text
 */
async function encodeLink(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}#share=${LINK_VERSION}.${data}`;
}

/**
 * The text in what follows `share=`, or why there is none. Inflating stops at the limit.
 * @param {string} payload
 * @returns {Promise<{ok: boolean, text: string}>}
 */
async function decodeLink(payload) {
  /** @param {string} text */
  const refusal = (text) => ({ ok: false, text });
  const [, version, data] = /^(\d{1,9})\.(.*)$/.exec(payload) ?? [];
  if (Number(version) > LINK_VERSION) return refusal(`version ${version} is newer than this game; the game needs updating`);
  if (Number(version) !== LINK_VERSION) return refusal(DAMAGED_LINK);
  try {
    const base64 = decodeURIComponent(data).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    // A browser inflates each piece whole, and a piece can grow a thousandfold.
    let offset = 0;
    const pieces = new ReadableStream({
      pull: (output) => (offset < bytes.length ? output.enqueue(bytes.subarray(offset, (offset += 1024))) : output.close()),
    });
    const reader = pieces.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
    const decoder = new TextDecoder("utf-8", { fatal: true });
    for (let text = "", size = 0; ; ) {
      const { done, value } = await reader.read();
      if (done) return { ok: true, text: text + decoder.decode() };
      size += value.length;
      if (size > MAX_FILE_BYTES) {
        await reader.cancel();
        return refusal("over the limit: an inflated link of 8 MiB");
      }
      text += decoder.decode(value, { stream: true });
    }
  } catch {
    return refusal(DAMAGED_LINK);
  }
}

/**
 * Copies the link that the dialog shows, and tells whether that worked. Unlike `navigator.clipboard`,
 * this answers at once, and works on a page served without HTTPS.
 */
function copyShownLink() {
  const field = document.querySelector("[role=dialog] input");
  if (!(field instanceof HTMLInputElement)) return false;
  field.focus();
  field.select();
  return document.execCommand("copy");
}
