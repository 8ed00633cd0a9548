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

/** For a phrase chosen among several, of which only some take values. */
export function filled<V>(phrase: string | ((values: V) => string), values: NoInfer<V>): string {
  return typeof phrase === "function" ? phrase(values) : phrase;
}

const locale = () => LANGUAGES[language()].locale;

export function listOf(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

export function numberOf(value: number, style?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), style);
}

export function dateOf(time: number | string): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });
}
