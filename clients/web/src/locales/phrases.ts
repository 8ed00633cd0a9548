/** The phrases that have been loaded, and the language that they are in. */
import { preferences } from "../state/preferences";
import { Store } from "../state/store";

/** It follows the preference, once that language's words have come. */
export const shown = new Store({ language: preferences.value.language });

const groups: Record<string, object> = {};

/** What `#words/…` exports. It is filled later, and again for each language: read it to render. */
export function group<T extends object>(name: string): Readonly<T> {
  groups[name] ??= {};
  return groups[name] as T;
}

export function addPhrases(file: Record<string, object>): void {
  for (const [name, phrases] of Object.entries(file)) Object.assign(group(name), phrases);
}
