// The Embed dialog, which gives the code that shows a page in a frame on another site.
import { make, one } from "./dom.js";
import { framed, isEmbedded } from "./frame.js";

/** Runs on the host's page. A message can resize only the frame that sent it. */
const HOST_SCRIPT =
  'addEventListener("message",function(e){' +
  'for(const f of document.querySelectorAll("iframe[data-fleetpress]"))' +
  "if(e.source===f.contentWindow)if(Number.isFinite(e.data?.fleetpressHeight))" +
  'f.style.height=e.data.fleetpressHeight+"px"})';

/**
 * Wires partials/embed.html.
 * @param {string} [page] the address to embed, if it is not this page's own
 */
export function setUpEmbedding(page) {
  if (isEmbedded) return;
  /** @type {HTMLDialogElement} */
  const dialog = one("#embed");
  /** @type {HTMLTextAreaElement} */
  const code = one("textarea", dialog);
  const note = one("[aria-live]", dialog);
  const address = page ?? dialog.dataset.address ?? "";
  const { title = "", copied = "", uncopied = "" } = dialog.dataset;
  dialog.toggleAttribute("data-local", isLocal(new URL(framed(address))));

  one("#embed-open").addEventListener("click", () => {
    const style = "display:block;width:100%;height:720px;border:0";
    const allow = "clipboard-write; web-share"; // for Share, after a win
    const frame = make("iframe", { src: framed(address), title, style, allow, "data-fleetpress": "" });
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
