// Lets another site show this page in a frame. The page hides its navigation when its address has
// ?embed, and tells the host how tall it is.
import { make, one } from "./dom.js";

/** Runs on the host's page. A message can resize only the frame that sent it. */
const HOST_SCRIPT =
  'addEventListener("message",function(e){' +
  'for(const f of document.querySelectorAll("iframe[data-fleetpress]"))' +
  "if(e.source===f.contentWindow)if(Number.isFinite(e.data?.fleetpressHeight))" +
  'f.style.height=e.data.fleetpressHeight+"px"})';

const isEmbedded = document.documentElement.classList.contains("embedded");

/** @param {string} address */
function framed(address) {
  return new URL("?embed", new URL(address, location.href)).href;
}

/**
 * The address at which to open another board, so that a page in a frame stays without navigation.
 * @param {string} address
 */
export function keepEmbedded(address) {
  return isEmbedded ? framed(address) : address;
}

/** Wires partials/embed.html, or in a frame keeps the host informed. */
export function setUpEmbedding() {
  if (isEmbedded) {
    reportHeight();
    addEventListener("click", steerLink);
    return;
  }
  /** @type {HTMLDialogElement} */
  const dialog = one("#embed");
  /** @type {HTMLTextAreaElement} */
  const code = one("textarea", dialog);
  const note = one("[aria-live]", dialog);
  const { address = "", title = "", copied = "", uncopied = "" } = dialog.dataset;
  // A site's own copy of the partial may have no such warning.
  dialog.querySelector("#embed-local")?.toggleAttribute("hidden", !isLocal(new URL(framed(address))));

  one("#embed-open").addEventListener("click", () => {
    const style = "display:block;width:100%;height:720px;border:0";
    const frame = make("iframe", { src: framed(address), title, style, "data-fleetpress": "" });
    code.value = `${frame.outerHTML}\n${make("script", {}, HOST_SCRIPT).outerHTML}`;
    note.textContent = "";
    dialog.showModal();
    code.select();
  });
  one("#embed-copy").addEventListener("click", async () => {
    code.select();
    try {
      await navigator.clipboard.writeText(code.value);
      note.textContent = copied;
    } catch {
      note.textContent = uncopied;
    }
  });
}

/**
 * Whether an address leads somewhere only on this computer: its disk, or `fleetpress serve`.
 * @param {URL} address
 */
function isLocal({ protocol, hostname }) {
  return protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

function reportHeight() {
  // The root's own box shrinks with its content, which scrollHeight never does.
  const root = document.documentElement;
  new ResizeObserver(() => {
    parent.postMessage({ fleetpressHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
  }).observe(root);
}

/**
 * A link marked data-in-frame leads to another board. Any other that leaves the page would bring
 * the whole site into the frame, so it opens in a new tab.
 * @param {Event} event
 */
function steerLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (link?.hasAttribute("data-in-frame")) link.href = framed(link.href);
  else if (link && !link.getAttribute("href")?.startsWith("#")) link.target = "_blank";
}
