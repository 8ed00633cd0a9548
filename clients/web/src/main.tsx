import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { dropRepeats } from "./browser/doubleTaps";
import { keepFocus } from "./browser/keepFocus";
import { watchLargeMode } from "./browser/largeMode";
import { keepPlaces } from "./features/person/sync";
import { startWords } from "./locales/loading";
// Last, since it overrides the others.
import "./ui/styles/modes.css";

async function start(): Promise<void> {
  const root = document.getElementById("app") as HTMLElement;
  keepFocus(root);
  dropRepeats();
  watchLargeMode();
  await Promise.all([startWords(), keepPlaces()]);
  render(<App />, root);
}

// A page loaded on a guess, while its address is being typed, must not join a table.
if ("prerendering" in document && document.prerendering) {
  document.addEventListener("prerenderingchange", start);
} else start();
