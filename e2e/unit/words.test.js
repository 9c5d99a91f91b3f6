import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

/** The module as a site of that language would have it. */
function wordsIn(language, table) {
  Object.assign(globalThis, { LANGUAGE: language, WORDS: table });
  return import(`../../static/js/words.js?${language}`);
}

test("plurals follow the same rule as in Go", async () => {
  const file = new URL("../../generator/internal/words/testdata/plurals.json", import.meta.url);
  const { words, cases } = JSON.parse(readFileSync(file, "utf8"));
  for (const { language, key, count, says } of cases) {
    const { say } = await wordsIn(language, words);
    assert.equal(say(key, { count }), says, language);
  }
});

test("a name takes the form that its sentence asks for", async () => {
  const { named, say } = await wordsIn("ru", {
    ship: "подлодка",
    "ship/accusative": "подлодку",
    sunk: "{ship}: вы потопили {ship/accusative}, {ship/dative}",
  });
  assert.equal(say("sunk", { ship: named("ship") }), "подлодка: вы потопили подлодку, подлодка");
});
