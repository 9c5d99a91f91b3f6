/** Closes the phone menu when its page is left, and works it in browsers that have no popovers. */
export function setUpMenu() {
  const menu = document.getElementById("site-menu");
  const button = document.querySelector("[popovertarget=site-menu]");
  if (!menu || !button) return;
  const hasPopovers = "popover" in HTMLElement.prototype;

  const setOpen = (/** @type {boolean} */ open) => {
    menu.classList.toggle("open", open);
    button.setAttribute("aria-expanded", String(open));
  };
  // Back brings a page back just as it was left.
  addEventListener("pagehide", () => (hasPopovers ? menu.togglePopover?.(false) : setOpen(false)));
  if (hasPopovers) return;

  setOpen(false);
  addEventListener("click", (event) => {
    const path = event.composedPath();
    if (path.includes(button)) setOpen(!menu.classList.contains("open"));
    else if (!path.includes(menu)) setOpen(false);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}
