// Makes one record of two copies of a board, with the work of both.
import { entryText } from "../play/rules/entry.js";
import { winIn } from "../play/saving/progress.js";

/** @import {Entry} from "../play/rules/entry.js" */
/** @import {Move, Progress} from "../play/rules/game.js" */

/** A square with a digit, a ship or water counts for this many that are only pencilled or coloured. */
const SETTLED_WORTH = 3;

/** @param {Entry} entry */
const worthOf = (entry) => (entry.digit || entry.mark ? SETTLED_WORTH : entryText(entry) ? 1 : 0);

/** @param {Entry[]} entries */
const textOf = (entries) => entries.map(entryText).join();

/** The positions that a row of Undos or Redos passes through. @param {Entry[]} entries @param {Move[]} moves the next one last */
function positionsAlong(entries, moves) {
  let position = entries;
  return [...moves].reverse().map((move) => {
    position = position.map((entry, square) => move.get(square) ?? entry);
    return position;
  });
}

/** A copy's positions up to its present one, the oldest first. @param {Progress} copy */
const historyOf = ({ entries, past }) => [...positionsAlong(entries, past).reverse(), entries];

/** Whether a copy shows another's position, or would after some Undos. @param {Progress} copy @param {Progress} other */
const cameThrough = (copy, other) => historyOf(copy).map(textOf).includes(textOf(other.entries));

/**
 * The positions of another copy that have something which this one has lost or never had, its
 * present one last. Those behind its Undo and Redo count: an earlier merge may have left work there.
 * @param {Progress} copy @param {Progress} other
 */
function lackedBy(copy, other) {
  const known = new Set([...historyOf(copy), ...positionsAlong(copy.entries, copy.future)].map(textOf));
  const shown = copy.entries.map(entryText);
  const adds = (/** @type {Entry} */ entry, /** @type {number} */ square) =>
    !["", shown[square]].includes(entryText(entry));
  return [...positionsAlong(other.entries, other.future), ...historyOf(other)].filter(
    (position) => !known.has(textOf(position)) && position.some(adds),
  );
}

/** The moves that lead from each position to the next. @param {Entry[][]} positions @returns {Move[]} */
function movesThrough(positions) {
  return positions
    .slice(1)
    .map((to, n) =>
      [...positions[n].entries()].filter(([square, old]) => entryText(old) !== entryText(to[square])),
    )
    .filter((changed) => changed.length > 0)
    .map((changed) => new Map(changed));
}

/** Only a win ends a try on another device, and it does not end a replay. @param {Progress} copy */
function rankOf(copy) {
  const ranks = winIn(copy)
    ? { new: 1, revealed: 1, solved: 4, begun: 5 }
    : { new: 0, revealed: 1, solved: 2, begun: 3 };
  return ranks[copy.state];
}

/** How far a copy has come beside another, as figures to compare in turn. @param {Progress} copy @param {Progress} other */
function advanceOf(copy, other) {
  const worth = copy.entries.reduce((sum, entry) => sum + worthOf(entry), 0);
  if (copy.state !== "begun" || other.state !== "begun") return [rankOf(copy), worth];
  return [Number(cameThrough(copy, other)), worth, copy.seconds];
}

/**
 * The position that has come further, with the other in its history, and the best time and first win of both.
 * @param {Progress} ours @param {Progress} theirs
 * @returns {{progress: Progress, joined: boolean}} joined says that Undo now leads to the other copy's work
 */
export function joinCopies(ours, theirs) {
  const [a, b] = [advanceOf(ours, theirs), advanceOf(theirs, ours)];
  const lead = b.map((figure, n) => figure - a[n]).find(Boolean) ?? 0;
  const [kept, other] = lead > 0 ? [theirs, ours] : [ours, theirs];
  const comparable = [kept, other].every(
    ({ state, entries }) => state === "begun" && entries.length === kept.entries.length,
  );
  const lacked = comparable ? lackedBy(kept, other) : [];
  const progress = {
    ...kept,
    past: [...kept.past, ...movesThrough([kept.entries, ...lacked, kept.entries])],
  };
  const wins = [ours, theirs].flatMap((copy) => winIn(copy) ?? []);
  if (wins.length > 0) {
    progress.bestSeconds = Math.min(...wins.map(({ bestSeconds }) => bestSeconds));
    progress.solvedOn = wins.map(({ solvedOn }) => solvedOn).sort()[0];
  } else if (ours.revealed || theirs.revealed) {
    progress.revealed = true;
  }
  return { progress, joined: lacked.length > 0 };
}
