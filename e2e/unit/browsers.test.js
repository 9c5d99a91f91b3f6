// Scripts and styles use only what Safari 16.4, Firefox 115 and Chrome 109 have.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { namesDefinedIn, newerInScript, newerInStyles } from "../support/features.js";
import { repository } from "../support/site.js";

/** A browser that lacks one of these skips it, and the page is only a little less polished. */
const HARMLESS =
  /^(text-wrap|scrollbar-|overscroll-behavior|(forced|print)-color-adjust|@page|cursor|-webkit-tap-)/;

function sources(extension) {
  return readdirSync(join(repository, "static"), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => [join("static", name), readFileSync(join(repository, "static", name), "utf8")]);
}

const listed = (files, find) =>
  files.flatMap(([name, text]) => find(text).map(({ line, feature }) => `${name}:${line}: ${feature}`));

test("styles use no newer feature outside @supports", () => {
  const find = (text) => newerInStyles(text).filter(({ feature }) => !HARMLESS.test(feature));
  assert.deepEqual(listed(sources(".css"), find), []);
});

test("scripts use no newer feature without looking for it first", () => {
  const scripts = sources(".js");
  const ownNames = new Set(scripts.flatMap(([, text]) => namesDefinedIn(text)));
  assert.deepEqual(
    listed(scripts, (text) => newerInScript(text, ownNames)),
    [],
  );
});

test("newer features are noticed", () => {
  const features = (found) => found.map(({ feature }) => feature);
  const styles = `a { &:has(b) { --c: color-mix(in srgb, red, blue); height: 2lh; field-sizing: content; } }
    @starting-style { a { grid-template-rows: subgrid; color: rgb(from red r g b); } }
    @supports selector(:has(a)) { a:has(b) { width: 1cqw; } }`;
  assert.deepEqual(features(newerInStyles(styles)), [
    ":has",
    "color-mix()",
    "lh",
    "field-sizing",
    "field-sizing: content",
    "@starting-style",
    "grid-template-rows: subgrid",
    "rgb(from)",
  ]);
  const script = `a.toReversed(); Object.groupBy(a); URL.parse(a); a.showPopover(); a.ariaLabel = "";
    requestIdleCallback(a); new Intl.Segmenter(); all("a:has(b)"); a.hidePopover?.();
    if (navigator.share && a) navigator.share(); a.at(-1); JSON.parse(a);`;
  assert.deepEqual(features(newerInScript(script)), [
    ".toReversed",
    "Object.groupBy",
    "URL.parse",
    ".showPopover",
    ".ariaLabel",
    "requestIdleCallback",
    "Intl.Segmenter",
    ":has",
  ]);
});
