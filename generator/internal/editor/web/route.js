// The part of the site that is in hand stands in the address, so Back and Reload keep it.

/** Empty for the site itself, or such as ["books", "weekly"] or ["text", "content/index.md"]. */
export function route() {
  const [[section, name] = []] = new URLSearchParams(location.hash.slice(1));
  return ["series", "books", "text"].includes(section ?? "") ? [section ?? "", name ?? ""] : [];
}

/** @param {string[]} path */
export const hashOf = ([section, name]) =>
  section ? `#${new URLSearchParams({ [section]: name })}` : "#site";

/** @param {string[]} path */
export const goTo = (path) => location.assign(hashOf(path));
