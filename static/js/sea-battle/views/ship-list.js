// The five ships as a list: buttons to place them with, or a tally of those sunk.
import { make } from "../../dom.js";
import { SHIPS } from "../rules.js";
import { drawShipIcon } from "./art.js";
import { sayOf, shipName } from "./names.js";

/**
 * @param {HTMLElement} list
 * @param {"button" | "li"} tag
 */
export function makeShipList(list, tag) {
  const states = SHIPS.map(() => make("span", { class: "visually-hidden" }));
  const entries = SHIPS.map(({ length }, ship) => {
    const name = make("span", { class: "name" }, shipName(ship));
    const entry = make(tag, { style: `--length:${length}` }, name, states[ship]);
    entry.insertAdjacentHTML("afterbegin", drawShipIcon(ship));
    return entry;
  });
  list.append(...entries);

  return {
    entries,
    /** @param {(ship: number) => "unplaced" | "placed" | "afloat" | "sunk"} stateOf */
    show(stateOf) {
      SHIPS.forEach(({ length }, ship) => {
        entries[ship].dataset.state = stateOf(ship);
        states[ship].textContent = sayOf(`roster.${stateOf(ship)}`, { length });
      });
    },
  };
}
