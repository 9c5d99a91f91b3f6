// The panel in which the rules are changed before a battle, and the battle sheets that follow them.
import { make, one, siteAddress } from "../../dom.js";
import { setRules } from "../placing.js";
import { choicesOf, FLEETS, rulesOf } from "../rules.js";
import { sayOf } from "./names.js";

/** @typedef {import("../rules.js").Choices} Choices */

/**
 * @param {import("../main.js").Page} page
 * @returns {() => void} draws the game as it stands
 */
export function setUpHouseRules(page) {
  const touching = /** @type {HTMLFieldSetElement} */ (one("input[name=touching]").closest("fieldset"));
  const anotherShot = make("input", { type: "checkbox" });
  const note = make("p", { id: "fleet-note" });
  const turns = make("label", { class: "switch" }, anotherShot, sayOf("house.another-shot"));
  const panel = make("div", { id: "house-rules", hidden: "" }, fleetChoices(note), touching, turns);
  const attributes = { type: "button", class: "button", id: "house", "aria-controls": panel.id };
  const toggle = make("button", attributes, sayOf("house.title"));
  one(".bar").append(toggle);
  one(".bar").after(panel);

  /** @param {Partial<Choices>} change */
  function choose(change) {
    const count = setRules(page.game, rulesOf({ ...choicesOf(page.game.rules), ...change }));
    const rule = "touching" in change ? sayOf(change.touching ? "placing.touching" : "placing.apart") : "";
    page.changed(count > 0 ? sayOf("placing.lifted", { count }) : rule);
  }

  function draw() {
    const { rules, paper, battle, firstFleet, covered } = page.game;
    if (battle || firstFleet || covered) panel.hidden = true;
    toggle.setAttribute("aria-expanded", String(!panel.hidden));
    page.tick("fleet", rules.fleetName);
    page.tick("touching", touchRule(rules));
    touching.disabled = !FLEETS[rules.fleetName].mayTouch;
    anotherShot.checked = rules.anotherShot;
    note.textContent = sayOf(`house.note.${rules.fleetName}`);
    one("#sheet-rule").textContent = rulesInWords(rules);
    one("#sheet").setAttribute("href", siteAddress(`sea-battle/sheet-${paper}-${sheetName(rules)}.pdf`));
  }

  toggle.addEventListener("click", () => {
    panel.hidden = !panel.hidden;
    draw();
  });
  page.onChoice("fleet", (fleet) => choose({ fleet: /** @type {Choices["fleet"]} */ (fleet) }));
  page.onChoice("touching", (rule) => choose({ touching: rule === "touching" }));
  anotherShot.addEventListener("change", () => choose({ anotherShot: anotherShot.checked }));
  return draw;
}

/** @param {HTMLElement} note */
function fleetChoices(note) {
  const labels = Object.keys(FLEETS).map((value) =>
    make("label", {}, make("input", { type: "radio", name: "fleet", value }), sayOf(`house.fleets.${value}`)),
  );
  const legend = make("legend", { class: "eyebrow" }, sayOf("house.fleet"));
  return make(
    "fieldset",
    { "aria-describedby": note.id },
    legend,
    make("div", { class: "choices" }, ...labels),
    note,
  );
}

/** @param {import("../rules.js").Rules} rules */
const touchRule = ({ touching }) => (touching ? "touching" : "apart");

/** @param {import("../rules.js").Rules} rules */
function rulesInWords(rules) {
  const turns = rules.anotherShot ? [`${sayOf("house.another-shot")}.`] : [];
  const fleet = `${sayOf(`house.fleets.${rules.fleetName}`)}.`;
  return [fleet, sayOf(`placing.${touchRule(rules)}`), ...turns].join(" ");
}

/**
 * As battlesheet.Downloads names it: the site's own fleet and turns go without saying.
 * @param {import("../rules.js").Rules} rules
 */
function sheetName(rules) {
  const { fleetName, anotherShot } = rules;
  if (fleetName === SEA_BATTLE.fleet && anotherShot === SEA_BATTLE.anotherShot) return touchRule(rules);
  return `${touchRule(rules)}-${fleetName}-${anotherShot ? "another-shot" : "one-shot"}`;
}
