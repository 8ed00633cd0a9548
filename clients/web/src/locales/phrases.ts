/** The phrases that have been loaded, and the language in which the page is shown. */
import { type Language, preferences } from "../state/preferences";
import { Store } from "../state/store";

type Compiled = ((values?: object) => string) | { [key: string]: Compiled };
type Groups = Record<string, Record<string, unknown>>;

/** It follows the preference, once that language's words have come. */
export const shown = new Store({ language: preferences.value.language });

const loaded: Partial<Record<Language, Groups>> = {};

/** The compiler makes a function of every phrase, and an object of every list. */
function plain(node: Compiled): unknown {
  if (typeof node === "function") return node.length ? node : node();
  if (0 in node) return Object.values(node).map(plain);
  return Object.fromEntries(Object.entries(node).map(([key, inner]) => [key, plain(inner)]));
}

export function addPhrases(language: Language, compiled: Compiled): void {
  loaded[language] = { ...loaded[language], ...(plain(compiled) as Groups) };
}

/** What `#words/…` exports. Each key reads in the language shown, so read it while rendering. */
export function group<T extends object>(name: string): Readonly<T> {
  const get = (_: T, key: string) => loaded[shown.value.language]?.[name]?.[key];
  return new Proxy({} as T, { get });
}
