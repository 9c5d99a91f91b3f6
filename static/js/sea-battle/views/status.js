// The live region, which has a fixed height so that the grid never moves under a finger.
import { all, one } from "../../dom.js";

/** Long sentences are set smaller, down to this share of the usual size. */
const SMALLEST = 0.75;

/** @param {string[]} sentences one for each line */
export function announce(sentences) {
  const status = one("#status");
  all("p", status).forEach((line, i) => {
    if (line.textContent !== sentences[i]) line.textContent = sentences[i];
  });
  for (let scale = 1; scale >= SMALLEST; scale -= 0.04) {
    status.style.setProperty("--scale", String(scale));
    if (status.scrollHeight <= status.clientHeight) break;
  }
}
