/** A page that was left open while the server was upgraded gives way to the new one. */
import { recallInTab, rememberInTab } from "../state/storage";

/** Where there may be text that a reload would lose, or cut off. Other fields keep a draft. */
const FIELDS = "input[type=text]:focus, textarea:focus, input[inputmode=search]";

const isBusy = () =>
  document.querySelector("dialog[open]") ||
  [...document.querySelectorAll<HTMLInputElement>(FIELDS)].some(({ value }) => value);

/** Only once for each build, since a cache may go on serving the old page. */
export function reloadFor(build: string): void {
  const key = `reloaded.${build}`;
  if (build === document.body.dataset.build || recallInTab(key) || isBusy()) return;
  rememberInTab(key, true);
  location.reload();
}
