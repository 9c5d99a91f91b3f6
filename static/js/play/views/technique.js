import { make, siteAddress } from "../../dom.js";

/** @import {Puzzle, Technique} from "../rules/puzzle.js" */

/** A technique's name, as a link to its lesson if the site has one. @param {Puzzle} puzzle @param {Technique} used */
export function nameWithLink({ site }, { technique, name }) {
  return site?.learn && technique
    ? make("a", { href: `${siteAddress(site.learn)}#${technique}` }, name)
    : name;
}
