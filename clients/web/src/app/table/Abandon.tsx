import { useEffect } from "preact/hooks";
import t from "#words/table/abandon";
import { isAway } from "../../games/shared/Avatar";
import { isolate, listOf } from "../../locales/language";
import { Action } from "../../session/Action";
import { inMatch, useTable } from "../../session/context";

/** The confirmation before proposing to abandon the match. */
export function Abandon() {
  const { view, connection, open } = useTable();
  const hasOthers = view.seats.some(({ kind, id }) => kind === "human" && id !== view.you.id);
  const away = view.seats.filter(isAway).map(({ name = "" }) => isolate(name));
  useEffect(() => {
    if (!inMatch(view)) open();
  }, [view.phase]);
  function abandon() {
    open();
    connection.propose("abandon", (now) => inMatch(now) && now.matches === view.matches);
  }
  return (
    <>
      <p>
        {t.effect} {hasOthers && t.others}
      </p>
      {away.length > 0 && <p class="warning">{t.away({ names: listOf(away) })}</p>}
      <Action look="primary" does={abandon}>
        {t.abandon}
      </Action>
      <Action look="" does={() => open()}>
        {t.keep}
      </Action>
    </>
  );
}
