import LANGUAGES from "#words/languages";
import type { Language } from "../state/preferences";
import { shown } from "./phrases";

export function language(): Language {
  return shown.value.language;
}

/**
 * A feature's strings. `fr` must have exactly the shape of `en`, or tsc fails.
 * Each key reads in the current language, so read it while rendering.
 */
export function strings<T extends object>(en: T, fr: NoInfer<T>): Readonly<T> {
  return new Proxy(en, { get: (_, key) => (language() === "fr" ? fr : en)[key as keyof T] });
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

const locale = () => LANGUAGES[language()].locale;

export function listOf(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

export function dateOf(time: number | string): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });
}

/** French drops the vowel of "de" and "que" before another: "de Bruno", but "d’Anne" and "d’Yves". */
export function elide(word: "de" | "que", name: string): string {
  const vowel = /^\u2068?([aeiou]|y[sv])/i.test(name.normalize("NFD"));
  return vowel ? `${word.slice(0, -1)}’${name}` : `${word} ${name}`;
}
