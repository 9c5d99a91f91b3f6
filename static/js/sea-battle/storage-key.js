import { siteAddress } from "../dom.js";

/** Where the game is stored. Two sites on one host each keep their own. */
export const battleKey = () => `sea-battle:${new URL(siteAddress("")).pathname}`;
