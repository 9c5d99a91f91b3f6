/** On the address of a board that is to be cleared when it opens. */
export const REPLAY = "#replay";
