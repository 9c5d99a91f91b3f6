// Every address is relative, so it carries the key that the page's own has.

/** @typedef {{file?: string, line?: number, path?: string[], message: string}} Problem */

/** What the server would not do. It gives a reason that has words here, or the build's own problems. */
export class Refusal extends Error {
  /** @param {{refused?: string, problems?: Problem[]}} reply */
  constructor({ refused = "", problems = [] }) {
    super(refused || problems[0]?.message);
    this.reason = refused;
    this.problems = problems;
  }
}

/** @param {string} address @param {RequestInit} [options] */
async function request(address, options) {
  const response = await fetch(address, options).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal((await response?.json().catch(() => null)) ?? { refused: "stopped" });
}

/** @param {string} address @returns {Promise<any>} */
export const get = async (address) => (await request(address)).json();

/** @param {string} address @param {Blob | object} [body] @returns {Promise<any>} */
export async function post(address, body = {}) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return (await request(address, { method: "POST", body: sent })).json();
}

/** @typedef {{stage: string, step: number, steps: number}} Progress */

/**
 * Asks for long work, and gives its outcome.
 * @param {string} address
 * @param {object} body
 * @param {(progress: Progress) => void} hear
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function work(address, body, hear, signal) {
  const response = await request(address, { method: "POST", body: JSON.stringify(body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.problems) throw new Refusal(line);
      if ("done" in line) return line.done;
      hear(line);
    }
  }
  throw new Refusal({ refused: "stopped" });
}

/** @param {unknown} error */
export const asRefusal = (error) =>
  error instanceof Refusal ? error : new Refusal({ problems: [{ message: String(error) }] });

export const siteId = new URLSearchParams(location.search).get("site");

/** The address of something of the open site. @param {string} [path] @param {Record<string, string>} [query] */
export function siteAddress(path = "", query = undefined) {
  const address = `api/sites/${encodeURIComponent(siteId ?? "")}`;
  const within = path && `/${path.split("/").map(encodeURIComponent).join("/")}`;
  return address + within + (query ? `?${new URLSearchParams(query)}` : "");
}
