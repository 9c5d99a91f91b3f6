// A lesson's page. It shows the idea, or with ?position=2 that position.
import { all, one } from "../dom.js";
import { say } from "../words.js";
import { practise } from "./practice.js";
import { saveStanding, standingOf } from "./progress.js";

const idea = one(".idea");
const lesson = idea.dataset.lesson ?? "";
/** @type {HTMLTemplateElement[]} */
const positions = all("template[data-made]");
const number = Number(new URLSearchParams(location.search).get("position"));

/** Points the button at the first position that is not passed. */
function offerPractice() {
  const { passed, done } = standingOf(lesson);
  const button = one("#practise");
  const next = done || passed >= positions.length ? 1 : passed + 1;
  button.setAttribute("href", `index.html?position=${next}`);
  if (passed > 0) button.textContent = say(done ? "learn.practice.again" : "learn.practice.go-on");
}

/** A position counts only after those before it, whatever address was typed. @returns {boolean} whether the lesson is done */
function record() {
  const isLast = number === positions.length;
  if (standingOf(lesson).passed >= number - 1) saveStanding(lesson, { passed: number, done: isLast });
  return isLast && standingOf(lesson).done;
}

/** @param {Parameters<typeof practise>[3]} [makeOwnViews] */
export function startLesson(makeOwnViews) {
  const position = positions[number - 1];
  if (position) {
    idea.replaceWith(position.content);
    practise(lesson, position.dataset, { isFirst: number === 1, onPass: record }, makeOwnViews);
  } else {
    offerPractice();
    addEventListener("pageshow", offerPractice);
  }
}
