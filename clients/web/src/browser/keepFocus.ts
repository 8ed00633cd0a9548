/** Where the focus goes, in order of choice, when its element leaves the page. */
const RESTING_PLACES = ["dialog[open] .dialog-body", "[data-rest]", "main"];

/** An update that removes or moves the focused element would send the keyboard back to the top. */
export function keepFocus(root: HTMLElement): void {
  let last: HTMLElement | undefined;
  root.addEventListener("focusin", (event) => {
    last = event.target as HTMLElement;
  });
  root.addEventListener("pointerdown", () => {
    last = undefined;
  });
  new MutationObserver(() => {
    if (!last || document.activeElement !== document.body) return;
    for (const place of [
      last,
      ...RESTING_PLACES.map((at) => root.querySelector<HTMLElement>(at)),
    ]) {
      place?.focus({ preventScroll: true });
      if (document.activeElement !== document.body) return;
    }
  }).observe(root, { childList: true, subtree: true });
}
