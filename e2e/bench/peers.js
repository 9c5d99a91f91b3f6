// Measures fleetpress beside qqwing, sgt-solo and Hugo, and prints Markdown tables.
//
//   node e2e/bench/peers.js [--runs N] [ROW…]
//
// docs/performance.md describes the method.
import { parseArgs } from "node:util";
import { buildRows } from "./peers/builds.js";
import { engineRows } from "./peers/engines.js";
import { describeMachine, printTables } from "./peers/report.js";

const rows = { ...engineRows, ...buildRows };
const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "3" } },
  allowPositionals: true,
});
const runs = Number(values.runs);
const chosen = positionals.length > 0 ? positionals : Object.keys(rows);
if (!Number.isInteger(runs) || runs < 1 || !chosen.every((name) => Object.hasOwn(rows, name))) {
  console.error(`Usage: peers.js [--runs N] [ROW…]\nRows: ${Object.keys(rows).join(", ")}`);
  process.exit(2);
}

const machine = describeMachine();
const results = chosen.map((name) => {
  console.error(`Measuring ${name}…`);
  return rows[name](runs);
});
console.log(`${machine} Medians of ${runs} ${runs === 1 ? "run" : "runs"}.\n`);
printTables(results);
