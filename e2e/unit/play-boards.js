// Small boards for the play page's unit tests, with a stand-in for the browser's storage.

const digits = [0, 3, 6, 1, 4, 7, 2, 5, 8]
  .map((shift) => "123456789123456789".slice(shift, shift + 9))
  .join("");

/** Row 1 (1 to 9) and the first square of row 2 (a 4) are open. The ships are 1-2 and 5, of which the 1 is shown. */
export const mixed = {
  key: "mixed",
  width: 9,
  height: 9,
  digits: 9,
  units: [
    (n) => Math.floor(n / 9),
    (n) => n % 9,
    (n) => Math.floor(n / 27) * 3 + Math.floor((n % 9) / 3),
  ].flatMap((unitOf) =>
    [...Array(9).keys()].map((unit) => [...Array(81).keys()].filter((n) => unitOf(n) === unit)),
  ),
  givens: ".".repeat(10) + digits.slice(10),
  fleet: [1, 2],
  rows: [3, 0, 0, 0, 0, 0, 0, 0, 0],
  cols: [1, 1, 0, 0, 1, 0, 0, 0, 0],
  shown: "#".padEnd(81, "."),
  solution: { digits, ships: "##..#".padEnd(81, ".") },
  traces: [],
};

/** Five squares wide and three high, with no digits. */
export const fleetOnly = {
  key: "fleet-only",
  width: 5,
  height: 3,
  fleet: [3, 2, 1],
  rows: [4, null, 1],
  cols: [2, 1, 1, 0, 2],
  solution: { ships: "###.#....##...." },
  traces: [],
};

/** Puts an empty storage in place, which refuses values longer than its `room`. */
export function useStorage() {
  const storage = {
    room: Infinity,
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (value.length > storage.room) throw new Error("full");
      storage[key] = value;
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}
