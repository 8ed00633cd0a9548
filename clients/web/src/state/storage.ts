/** What this browser remembers. Where storage is forbidden or full, it lasts as long as the tab. */
import { Store } from "./store";

type Shelf = "localStorage" | "sessionStorage";

function read<T>(shelf: Shelf, key: string): T | undefined {
  try {
    return JSON.parse(window[shelf].getItem(`rebelote.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function write(shelf: Shelf, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[shelf].removeItem(`rebelote.${key}`);
    else window[shelf].setItem(`rebelote.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const tab: Record<string, unknown> = history.state?.tab ?? read("sessionStorage", "tab") ?? {};

/** Blocking cookies blocks both storages, but the history's entry still outlives a reload. */
function saveTab(): void {
  const copy = write("sessionStorage", "tab", tab) ? undefined : tab;
  try {
    if (copy || history.state?.tab) history.replaceState({ ...history.state, tab: copy }, "");
  } catch {
    // Safari allows only so many of these in a row. The next one saves everything.
  }
}

addEventListener("popstate", saveTab);

export const recallInTab = <T>(key: string) => tab[key] as T | undefined;

export function rememberInTab(key: string, value: unknown): void {
  if (value === undefined && !(key in tab)) return;
  tab[key] = value;
  if (value === undefined) delete tab[key];
  saveTab();
}

export function recall<T>(key: string): T | undefined {
  return recallInTab<T>(`unsaved.${key}`) ?? read<T>("localStorage", key);
}

/** Tells of each key that this tab writes. */
export const remembered = new Store({ key: "" });

export function remember(key: string, value: unknown): void {
  rememberInTab(`unsaved.${key}`, write("localStorage", key, value) ? undefined : value);
  remembered.update({ key });
}

export function rememberedKeys(): string[] {
  const keys = Object.keys(tab).filter((key) => key.startsWith("unsaved."));
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // It is forbidden, so the tab has them all.
  }
  return keys.map((key) => key.replace(/^(unsaved|rebelote)\./, ""));
}

/** Whether what was remembered under this key will be lost with the tab. */
export const isUnsaved = (key: string) => `unsaved.${key}` in tab;
