// The visitor's local storage, as JSON. It may be blocked, full or damaged, so nothing here throws.

/** Keeps our keys apart from those of other pages on the same host, or on the same disk. */
const PREFIX = "fleetpress:";

/**
 * @param {string} key
 * @returns {unknown} null if nothing readable is stored
 */
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it was stored
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function removeStored(key) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** The stored keys that begin in a certain way. @param {string} start */
export function storedKeys(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Calls back with the new value whenever another tab changes or removes a key.
 * @param {string} key
 * @param {(value: unknown) => void} callback
 */
export function onStored(key, callback) {
  addEventListener("storage", (event) => {
    const allCleared = event.key === null;
    if (allCleared || event.key === PREFIX + key) callback(readStored(key));
  });
}
