// The system's Firefox, with the same few methods as webkit.js.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browser.js";

export async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  assert.ok(executablePath, "Install Firefox, or set FIREFOX to its path.");
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  const [page] = await browser.pages();
  return {
    go: (address) => page.goto(address),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: async (selector, index = 0) => (await page.$$(selector))[index].click(),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}
