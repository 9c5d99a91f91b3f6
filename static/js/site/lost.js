// The 404 page is shown at any address, so its links start at the path of the site's `url`. If the
// site lives somewhere else, this finds its real root and mends them.
import { all } from "../dom.js";

const assumed = document.documentElement.dataset.root ?? "/";

async function findRoot() {
  if (location.protocol === "file:") return "./";
  if (assumed !== "/" && location.pathname.startsWith(assumed)) return assumed;
  for (let folders = location.pathname.split("/").slice(0, -1); folders.length > 0; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    if ((await fetch(`${root}offline.json`, { method: "HEAD" })).ok) return root;
  }
  return assumed;
}

findRoot().then(
  (root) => {
    for (const link of all("a[href]")) {
      const address = link.getAttribute("href") ?? "";
      if (address.startsWith(assumed)) link.setAttribute("href", root + address.slice(assumed.length));
    }
  },
  () => {}, // with no network the links stay as they were built
);
