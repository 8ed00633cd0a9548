import historyWords from "#words/history/historyLink";
import { isEmbargoed, useTable } from "../../session/context";
import { Icon } from "../../ui/Icon";

export const historyPath = (id: string) => `/t/${id}/history`;

/** Like a review, the history opens in a tab of its own, so that nobody leaves the table. */
export function HistoryLink({ look = "small" }: { look?: string }) {
  const { id, view } = useTable();
  if (!view.matches || isEmbargoed(view)) return null;
  return (
    <a href={historyPath(id)} target="_blank" rel="noopener" class={`button ${look}`}>
      <Icon name="sheet" /> {historyWords.title} <span class="sr-only">{historyWords.tab}</span>
    </a>
  );
}
