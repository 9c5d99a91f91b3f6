// A page whose address has ?embed is in a frame on another site. It hides its navigation, tells the
// host how tall it is, and passes ?embed on to the pages that it leads to.
import { siteAddress } from "./dom.js";

export const isEmbedded = document.documentElement.classList.contains("embedded");

/** @param {string} address */
export function framed(address) {
  return Object.assign(new URL(address, location.href), { search: "embed" }).href;
}

/**
 * The address at which to open another board, so that a page in a frame stays without navigation.
 * @param {string} address
 */
export function keepEmbedded(address) {
  return isEmbedded ? framed(address) : address;
}

export function settleInFrame() {
  // The root's own box shrinks with its content, which scrollHeight never does.
  const root = document.documentElement;
  new ResizeObserver(() => {
    parent.postMessage({ fleetpressHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
  }).observe(root);
  addEventListener("click", steerLink, { capture: true });
}

/**
 * A link to a page of this site stays in the frame, and any other opens a new tab. A frame has no
 * menu to come back by, so only a link that is marked data-in-frame may replace a game.
 * @param {Event} event
 */
function steerLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || link.getAttribute("href")?.startsWith("#")) return;
  const isPage = link.href.startsWith(siteAddress("./")) && /(\/|\.html)$/.test(link.pathname);
  const isGame = document.querySelector("[role=grid]");
  if (link.hasAttribute("data-in-frame") || (isPage && !isGame)) link.href = framed(link.href);
  else link.target = "_blank";
}
