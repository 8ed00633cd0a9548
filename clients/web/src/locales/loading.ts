/** Each part of the page has a file of words for each language, and only one of them is fetched. */
import { downloadPatiently } from "../browser/download";
import { preferences } from "../state/preferences";
import { addPhrases, shown } from "./phrases";

const inUse = new Set<string>();

/** The build writes `*` for the language. */
export const inChosenLanguage = (path: string): string =>
  path.replace("*", preferences.value.language);

/** Load these files beside those in use, and show the chosen language once it has them all. */
export async function loadWords(paths: string[] = []): Promise<void> {
  for (const path of paths) inUse.add(path);
  const [{ language }, { size }] = [preferences.value, inUse];
  const files = await Promise.all([...inUse].map((path) => import(inChosenLanguage(path))));
  if (language !== preferences.value.language || size !== inUse.size) return loadWords();
  for (const file of files) addPhrases(language, file.default);
  if (language !== shown.value.language) shown.update({ language });
}

/** Load the first screen's words, and follow each later choice of language. */
export function startWords(): Promise<void> {
  preferences.subscribe(async () => {
    if (preferences.value.language === shown.value.language) return;
    await downloadPatiently([...inUse].map(inChosenLanguage));
    // It fails when a new release has replaced this page's files.
    await loadWords().catch(() => location.reload());
  });
  return loadWords([(document.querySelector("meta[name=words]") as HTMLMetaElement).content]);
}
