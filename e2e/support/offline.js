// A visitor whose browser keeps the site, and a host that can be made to misbehave.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { desktop, openPage } from "./browser.js";
import { serve } from "./site.js";

/**
 * Set `host.intercept` to take requests, as for `serve`. Going offline also stops the server, so that
 * nothing can slip through.
 */
export async function startVisit(t, browser, mounts) {
  const host = { mounts, intercept: () => false };
  const server = await serve(mounts, (path, response) => host.intercept(path, response));
  t.after(() => server.close());
  const page = await openPage(t, browser, null, { ...desktop, serviceWorkers: "allow" });
  return {
    page,
    host,
    go: (path) => page.goto(server.origin + path),
    async goOffline() {
      server.close();
      await page.context().setOffline(true);
    },
  };
}

export async function until(page, check, argument) {
  for (let tries = 0; !(await page.evaluate(check, argument)); tries++) {
    assert.ok(tries < 600, `never came true: ${check} with ${argument}`);
    await pause(100);
  }
}

export const controlledFrom = (page, root) =>
  until(
    page,
    (address) => navigator.serviceWorker.controller?.scriptURL === location.origin + address,
    `${root}sw.js`,
  );

/** Waits until the worker answers this page's requests, and has kept these files. */
export const keptAll = (page, ...paths) =>
  until(
    page,
    async (addresses) =>
      navigator.serviceWorker.controller &&
      (await Promise.all(addresses.map((address) => caches.match(address)))).every(Boolean),
    paths,
  );

export const heading = (page) => page.getByRole("heading", { level: 1 }).textContent();
export const saveButton = (page) => page.getByRole("button", { name: "Save for offline play" });

/** Presses Save, and returns what the page says when it has finished. */
export async function save(page) {
  await saveButton(page).click();
  return page.locator("[data-save-status][aria-busy=false]").textContent();
}

/** Answers a request with an error, in the way that `host.intercept` expects. */
export const refuse = (response, status = 503) => Boolean(response.writeHead(status).end());
