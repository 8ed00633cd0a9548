import titles from "#words/table/titles";
import t from "#words/table/toolbar";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/Page";

/** The top bar's buttons. With room for a side panel, the sheet and the chat are there instead. */
export function Toolbar({ roomy, unread }: { roomy: boolean; unread: number }) {
  const { view, open } = useTable();
  const lobby = view.phase === "lobby";
  const watching = view.spectators?.count ?? 0;
  const counted = (title: string, count: number, what: (values: { count: number }) => string) =>
    count ? `${title}, ${what({ count })}` : title;
  return (
    <div class="toolbar">
      {(lobby || roomy) && <LanguageSwitch />}
      {roomy && (
        <Action look="quiet" does={() => open("rules")}>
          <Icon name="book" /> {titles.rules}
        </Action>
      )}
      {!lobby && !roomy && (
        <Action look="quiet" label={titles.sheet} does={() => open("sheet")}>
          <Icon name="sheet" />
        </Action>
      )}
      <Action
        look="quiet"
        label={counted(titles.people, watching, t.watching)}
        does={() => open("people")}
      >
        <Icon name="people" />
        {roomy && titles.people}
        {watching > 0 && !roomy && <span class="count" data-count={watching} />}
      </Action>
      {!roomy && (
        <Action
          look="quiet"
          label={counted(titles.chat, unread, t.unread)}
          does={() => open("chat")}
        >
          <Icon name="chat" />
          {unread > 0 && <span class="count urgent" data-count={unread} />}
        </Action>
      )}
      <Action look="quiet" label={titles.menu} does={() => open("menu")}>
        <Icon name="menu" />
        {roomy && titles.menu}
      </Action>
    </div>
  );
}
