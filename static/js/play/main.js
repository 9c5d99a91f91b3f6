// The script for any board.
import { one } from "../dom.js";
import { root, session, start } from "./page.js";
import { hasFleet } from "./rules/puzzle.js";
import { fleetView } from "./views/fleet.js";
import { marksView } from "./views/marks.js";

const { game, puzzle } = session;
if (hasFleet(puzzle)) start(marksView(one(".board", root), game), fleetView(one(".fleet", root), game));
else start();
