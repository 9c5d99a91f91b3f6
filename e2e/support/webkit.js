// WebKitGTK, which is Safari's engine, by plain WebDriver. It needs a display, so it gets one of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { findProgram } from "./browser.js";
import { serve } from "./site.js";

async function freePort() {
  const server = await serve({});
  server.close();
  return new URL(server.origin).port;
}

async function startDriver() {
  assert.ok(findProgram("WebKitWebDriver") && findProgram("xvfb-run"), "Install webkit2gtk-driver and xvfb.");
  const port = await freePort();
  // It leads a group of its own, so that the display and the browser end with it.
  const { pid } = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" }, // with no graphics card it is slower
  });
  const stop = () => process.kill(-pid);
  const origin = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`${origin}/status`).catch(() => false)) return { origin, stop };
    await pause(100);
  }
  stop();
  assert.fail("WebKitWebDriver did not start");
}

async function post(address, body = {}) {
  const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${address}: ${value?.error}: ${value?.message}`);
  return value;
}

export async function startWebKit() {
  const { origin, stop } = await startDriver();
  const { sessionId } = await post(`${origin}/session`, { capabilities: {} }).catch((error) => {
    stop();
    throw error;
  });
  const session = `${origin}/session/${sessionId}`;
  return {
    go: (url) => post(`${session}/url`, { url }),
    evaluate: (script, argument = null) =>
      post(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [argument] }),
    async click(selector, index = 0) {
      const elements = await post(`${session}/elements`, { using: "css selector", value: selector });
      await post(`${session}/element/${Object.values(elements[index])[0]}/click`);
    },
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return post(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => fetch(session, { method: "DELETE" }).finally(stop),
  };
}
