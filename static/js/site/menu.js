/** Opens and closes the phone menu in browsers that have no popovers. */
export function standInForPopover() {
  const menu = document.getElementById("site-menu");
  const button = document.querySelector("[popovertarget=site-menu]");
  if (!menu || !button || "popover" in HTMLElement.prototype) return;

  const setOpen = (/** @type {boolean} */ open) => {
    menu.classList.toggle("open", open);
    button.setAttribute("aria-expanded", String(open));
  };
  setOpen(false);
  addEventListener("click", (event) => {
    const path = event.composedPath();
    if (path.includes(button)) setOpen(!menu.classList.contains("open"));
    else if (!path.includes(menu)) setOpen(false);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}
