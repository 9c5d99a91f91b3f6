// The list of ships under the board.
import { make } from "../../dom.js";
import { say } from "../../words.js";
import { fleetSize, hasDigits, range } from "../rules/puzzle.js";
import { fleetList } from "../rules/ships.js";
import { setChildren } from "./update.js";

/** @import {Game} from "../rules/game.js" */
/** @import {ListedShip} from "../rules/ships.js" */

/** @param {ListedShip} ship @param {string} unknown stands in each square until its digit is known */
function makeShip({ length, digits, run }, unknown) {
  const ship = say(digits ? "play.game.fleet.numbered" : "play.game.fleet.ship", {
    count: length,
    digits: [...digits].join(" "),
  });
  const label = say(run ? "play.game.fleet.found" : "play.game.fleet.missing", { ship });
  const squares = range(length).map((n) => make("span", { "aria-hidden": "true" }, digits[n] ?? unknown));
  return make(
    "li",
    { class: run ? "found" : "" },
    make("span", { class: "hull", role: "img", "aria-label": label }, ...squares),
  );
}

/** @param {HTMLElement} place holds the drawn list, which the live one replaces @param {Game} game */
export function fleetView(place, game) {
  const list = make("ul", { "aria-labelledby": "fleet-label" });
  const unknown = hasDigits(game.puzzle) ? "?" : "";
  list.style.setProperty("--ships", `${game.puzzle.fleet?.length}`);
  list.style.setProperty("--squares", `${fleetSize(game.puzzle)}`);
  place.replaceChildren(make("span", { id: "fleet-label" }, say("play.game.fleet.title")), list);
  return function render() {
    const ships = fleetList(game);
    setChildren(list, JSON.stringify(ships), () => ships.map((ship) => makeShip(ship, unknown)));
  };
}
