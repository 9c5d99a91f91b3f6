// A disc behind each other digit that equals the selected one, or the one in hand.
import { one } from "../../dom.js";
import { addToDrawing, cornerOf } from "./drawing.js";
import { setAttributes } from "./update.js";

/** @param {HTMLElement} board @param {import("../session.js").Session} session */
export function discsView(board, session) {
  const { game, puzzle, hand } = session;
  addToDrawing(board, puzzle, '<path class="equal"/>');
  const path = one(".equal", board);

  return function render() {
    const selected = hand.selection.length === 1 ? hand.selection[0] : null;
    const digit = hand.held || (selected === null ? 0 : game.digitAt(selected));
    const discs = game.squares
      .filter((square) => digit && !session.advice && square !== selected && game.digitAt(square) === digit)
      .map((square) => `M${cornerOf(puzzle, square)}m50 16a34 34 0 0 0 0 68 34 34 0 0 0 0-68z`);
    setAttributes(path, { d: discs.join("") });
  };
}
