// A fleet as a list: buttons to place it with, or a tally of the ships sunk. Ships that are alike share an entry.
import { make } from "../../dom.js";
import { drawShipIcon } from "./art.js";
import { sayOf, shipName } from "./names.js";

/** @typedef {import("../rules.js").Rules} Rules */

/** For each kind of list, the state of a ship before and after it is dealt with. */
const STATES = { button: ["unplaced", "placed"], li: ["afloat", "sunk"] };

/**
 * Fills a list.
 * @param {HTMLElement} list
 * @param {"button" | "li"} tag
 * @param {Rules} rules
 */
export function makeShipList(list, tag, rules) {
  const entries = [...new Set(rules.names)].map((name) => {
    const ships = rules.names.flatMap((other, ship) => (other === name ? [ship] : []));
    const length = rules.fleet[ships[0]];
    const icons = make("span", { class: "icons" });
    icons.innerHTML = drawShipIcon(name, length).repeat(ships.length);
    const spoken = make("span", { class: "visually-hidden" });
    const label = make("span", { class: "name" }, shipName(rules, ships[0]));
    return {
      ships,
      length,
      icons,
      spoken,
      element: make(tag, { style: `--length:${length}` }, icons, label, spoken),
    };
  });
  list.replaceChildren(...entries.map(({ element }) => element));
  const [before, after] = STATES[tag];

  return {
    entries,
    /** @param {(ship: number) => boolean} isDone whether it is placed, or sunk */
    show(isDone) {
      for (const { ships, length, icons, spoken, element } of entries) {
        const done = ships.filter(isDone).length;
        const state = done === ships.length ? after : before;
        element.dataset.state = state;
        [...icons.children].forEach((icon, i) => {
          icon.setAttribute("class", i < done ? after : before);
        });
        const key = ships.length > 1 ? `some-${after}` : state;
        spoken.textContent = sayOf(`roster.${key}`, { length, count: length, done, all: ships.length });
      }
    },
  };
}
