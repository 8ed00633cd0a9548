import { preferences } from "../state/preferences";

const LARGE_TEXT_PX = 18;
/** Narrower than any phone, so the page is zoomed, which is how Android enlarges text. */
const ZOOMED_PX = 300;

/**
 * Keep `data-large` on the page while its text is large, whether by the large mode or by the
 * browser's settings. No event tells of those, so a box sized from the text is watched.
 */
export function watchLargeMode(): void {
  const page = document.documentElement;
  const gauge = document.body.appendChild(document.createElement("div"));
  gauge.className = "gauge";
  function update() {
    page.toggleAttribute("data-large-text", preferences.value.large);
    const isLarge = gauge.offsetHeight >= LARGE_TEXT_PX || gauge.offsetWidth < ZOOMED_PX;
    page.toggleAttribute("data-large", isLarge);
  }
  update();
  preferences.subscribe(update);
  new ResizeObserver(update).observe(gauge);
}
