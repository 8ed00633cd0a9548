/** Each part of the page has a file of words for each language, and only one of them is fetched. */
import { downloadPatiently } from "../browser/download";
import { type Language, preferences } from "../state/preferences";
import { addPhrases, shown } from "./phrases";

const inUse = new Set<string>();

/** The build writes `*` for the language. */
export const inLanguage = (paths: Iterable<string>, language = shown.value.language): string[] =>
  [...paths].map((path) => path.replace("*", language));

const importAll = (paths: string[], language: Language) =>
  Promise.all(inLanguage(paths, language).map((path) => import(path)));

/** Add a part's words, in the language that is shown. */
export async function loadWords(paths: string[]): Promise<void> {
  const { language } = shown.value;
  const files = await importAll(paths, language);
  if (language !== shown.value.language) return loadWords(paths);
  for (const file of files) addPhrases(file.default);
  for (const path of paths) inUse.add(path);
}

/** The page changes language all at once, and stays whole in the old one through an outage. */
async function followPreference(): Promise<void> {
  const { language } = preferences.value;
  const isWanted = () =>
    language === preferences.value.language && language !== shown.value.language;
  while (isWanted()) {
    const paths = [...inUse];
    await downloadPatiently(inLanguage(paths, language), isWanted);
    const files = isWanted() ? await importAll(paths, language) : [];
    if (!isWanted() || paths.length < inUse.size) continue;
    for (const file of files) addPhrases(file.default);
    shown.update({ language });
  }
}

/** Load the first screen's words, and follow each later choice of language. */
export function startWords(): Promise<void> {
  // It fails when a new release has replaced this page's files.
  preferences.subscribe(() => followPreference().catch(() => location.reload()));
  return loadWords([(document.querySelector("meta[name=words]") as HTMLMetaElement).content]);
}
