// What follows a win: the streak, an unplayed daily, and a line to share. This is a script of its own,
// loaded at the first win.
import { isDay, isOut, loadDealt, today } from "../boards.js";
import { handOver, make, one } from "../dom.js";
import { say } from "../words.js";
import { summaryOf } from "./saving/progress.js";
import { streaksOf } from "./saving/streaks.js";

/** The page's public address, or "" for one that exists only on this disk. */
function publicAddress() {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return canonical ?? (location.protocol === "file:" ? "" : location.origin + location.pathname);
}

/** The result as the page gives it, which names no digit and no square. @param {HTMLElement} root */
function lineToShare(root) {
  const result = one("[role=status]", root).textContent ?? "";
  return say("play.win.line", { title: document.title, result, address: publicAddress() }).trim();
}

/** @param {string} line @param {HTMLElement} note where to say what became of it */
async function share(line, note) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text: line });
    await navigator.clipboard.writeText(line);
    note.replaceChildren(say("play.win.copied"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const field = make("input", { readonly: "", value: line, "aria-label": say("play.win.uncopied") });
    note.replaceChildren(say("play.win.uncopied"), field);
    field.select();
  }
}

/** The streak, and a link to the latest daily that is unplayed. @param {string} series */
async function makeDailyNews(series) {
  const boards = await loadDealt(series);
  const { current } = streaksOf(boards, today());
  const unplayed = boards.filter((board) => isOut(board) && !summaryOf(board.key)).at(-1);
  const offer = say(unplayed?.name === today() ? "play.win.today" : "play.win.unplayed");
  return [
    current > 0 ? make("b", {}, say("play.win.streak", { count: current })) : "",
    unplayed ? make("a", { href: unplayed.address, "data-in-frame": "" }, offer) : "",
  ];
}

/**
 * @param {HTMLElement} root
 * @param {DOMStringMap} site the name of its dated series and the address of its record page, if it has them
 * @returns {() => void} takes it all away again
 */
export function showWin(root, { daily, stats }) {
  const [series, name] = (root.dataset.id ?? "").split("/");
  const button = make("button", { type: "button", class: "button" }, say("play.win.share"));
  const news = make("p", { class: "onward" }, stats ? make("a", { href: stats }, say("play.win.stats")) : "");
  const note = make("p", { class: "shared", "aria-live": "polite" });
  button.addEventListener("click", () => share(lineToShare(root), note));
  one(".result", root).append(button, news, note);
  const dated = isDay(name) ? series : daily;
  // Without a connection the win stands as it is.
  if (dated)
    makeDailyNews(dated).then(
      (parts) => news.prepend(...parts),
      () => {},
    );
  return () => {
    for (const part of [button, news, note]) part.remove();
  };
}

handOver(showWin);
