import { strings } from "../../locales/language";
import { historyWords } from "../history/HistoryLink";

export const privacyWords = strings(
  { title: "Privacy and legal notice" },
  { title: "Données et mentions légales" },
);

/** It opens in a tab of its own, so that nobody leaves the table. */
export const PrivacyLink = () => (
  <a href="/privacy" target="_blank" rel="noopener" class="button quiet small muted">
    {privacyWords.title} <span class="sr-only">{historyWords.tab}</span>
  </a>
);
