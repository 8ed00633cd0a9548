import historyWords from "#words/history/historyLink";
import privacyWords from "#words/privacy/privacyLink";

/** It opens in a tab of its own, so that nobody leaves the table. */
export const PrivacyLink = () => (
  <a href="/privacy" target="_blank" rel="noopener" class="button quiet small muted">
    {privacyWords.title} <span class="sr-only">{historyWords.tab}</span>
  </a>
);
