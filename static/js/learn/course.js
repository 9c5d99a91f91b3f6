// The list of lessons: marks how far each has come, and leads on to the first that is not done.
import { all, make } from "../dom.js";
import { say } from "../words.js";
import { standingOf } from "./progress.js";

/** @type {HTMLAnchorElement[]} */
const links = all(".stage a[id]");
const lessons = links.map((link) => ({ link, title: link.textContent ?? "" }));

/** Hints link to this page with a technique's key after the #, since they cannot know which lessons there are. */
function forward() {
  const wanted = links.find((link) => `#${link.id}` === location.hash);
  if (wanted) location.replace(wanted.href);
}

/** @param {string} id @returns {"done" | "begun" | "new"} */
function stateOf(id) {
  const { passed, done } = standingOf(id);
  if (done) return "done";
  return passed > 0 ? "begun" : "new";
}

function render() {
  for (const { link, title } of lessons) {
    const state = stateOf(link.id);
    link.dataset.state = state;
    link.replaceChildren(title, state === "new" ? "" : make("small", {}, " ", say(`learn.course.${state}`)));
  }
  const waiting = lessons.filter(({ link }) => link.dataset.state !== "done");
  const isBegun = links.some((link) => link.dataset.state !== "new");
  const [button, tally] = all("#go-on, #tally");
  if (!button || !isBegun) return;
  tally.textContent = say("learn.course.tally", {
    done: lessons.length - waiting.length,
    count: lessons.length,
  });
  button.hidden = waiting.length === 0;
  if (button.hidden) return;
  button.textContent = say("learn.course.go-on", { lesson: waiting[0].title });
  button.setAttribute("href", waiting[0].link.href);
}

forward();
render();
addEventListener("hashchange", forward);
addEventListener("storage", render);
addEventListener("pageshow", render);
