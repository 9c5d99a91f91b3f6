/** The sections of content/words that a script's layout asked for. The build fills it in. */
declare const WORDS: Record<string, string>;

/** The code of the site's language, without its region, such as "de". */
declare const LANGUAGE: string;

/** The house rules that Sea Battle starts with, from puzzles.yaml. */
declare const SEA_BATTLE: import("./sea-battle/rules.js").Choices;
