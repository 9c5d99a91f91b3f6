// The views that only a board with a fleet has.
import { one } from "../../dom.js";
import { hasFleet } from "../rules/puzzle.js";
import { fleetView } from "./fleet.js";
import { marksView } from "./marks.js";

/** @param {HTMLElement} root @param {import("../session.js").Session} session */
export function shipViews(root, { game, puzzle }) {
  return hasFleet(puzzle) ? [marksView(one(".board", root), game), fleetView(one(".fleet", root), game)] : [];
}
