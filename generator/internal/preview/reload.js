// Runs first on every page of a preview. It reloads the page after a good build, and
// shows the mistakes after a bad one.
(() => {
  /** @typedef {{version: string, base: string, failure: string}} State */
  const settings = document.currentScript?.dataset ?? {};
  /** @type {State} */
  const loaded = JSON.parse(settings.state ?? "");

  const look = `
    section { position: fixed; z-index: 2147483647; inset: auto 1rem 1rem; max-width: 52rem; max-height: 70vh;
      margin: auto; padding: 1rem 1.25rem; overflow: auto; border-top: 4px solid #e8659f; border-radius: 4px;
      outline: 1px solid #7f93aa; background: #14263c; color: #f6f1e4; font: 1rem/1.5 system-ui, sans-serif; }
    h2 { margin: 0; font-size: 1.125rem; }
    pre { margin: 0.75rem 0; font: 0.875rem/1.6 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
    p { margin: 0; color: #c3cfdc; font-size: 0.875rem; }
    button { float: right; margin-left: 1rem; padding: 0.25rem 0.75rem; border: 1px solid; border-radius: 4px;
      background: none; color: inherit; font: inherit; cursor: pointer; }
    @media print { section { display: none; } }`;

  // A shadow root keeps the site's styles, which may be the very thing that is broken, off the notice.
  const notice = document.createElement("fleetpress-notice");
  const inside = notice.attachShadow({ mode: "open" });

  /** @param {string} failure */
  function show(failure) {
    notice.remove();
    if (!failure) return;
    inside.innerHTML = `<style>${look}</style><section role="alert" lang="en"><button>Hide</button>
      <h2>The site could not be built</h2><pre></pre>
      <p>This page is from the last good build. Mend the mistake and save, and it will reload.</p></section>`;
    inside.querySelector("pre")?.append(failure.replace(/\n(?=\S)/g, "\n\n"));
    inside.querySelector("button")?.addEventListener("click", () => notice.remove());
    document.body.append(notice);
  }

  /** @param {State} state */
  function follow(state) {
    if (state.base !== loaded.base && loaded.version && state.version) {
      location.replace(state.base + location.pathname.slice(loaded.base.length) + location.search);
    } else if (state.version && state.version !== loaded.version) location.reload();
    else if (loaded.version) show(state.failure);
    else if (state.failure !== loaded.failure) location.reload();
  }

  /** @type {EventSource | undefined} */
  let source;

  // A browser allows a host six connections, so tabs that are out of sight give theirs up.
  function listenWhileVisible() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(settings.source ?? "");
    source.onmessage = (event) => follow(JSON.parse(event.data));
  }

  document.addEventListener("visibilitychange", listenWhileVisible);
  document.addEventListener("DOMContentLoaded", listenWhileVisible);

  // A service worker would show saved pages in place of edits, and stay on this port after
  // the preview ends. So the site finds a browser that has none.
  navigator.serviceWorker?.getRegistrations().then((all) => Promise.all(all.map((one) => one.unregister())));
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
})();
