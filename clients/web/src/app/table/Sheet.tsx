import { HistoryLink } from "../../features/history/HistoryLink";
import { MatchSheet } from "../../features/scores/MatchSheet";
import { sidesOfMatch } from "../../games/shared/lineup";
import { isEmbargoed, useTable } from "../../session/context";
import { lazy } from "../../ui/lazy";

const Records = lazy(() => import("../../features/history/Records"));

/** The match at the table, and the way to those before it. */
export function Sheet() {
  const { id, view } = useTable();
  const root = isEmbargoed(view) ? undefined : `/t/${id}`;
  return (
    <>
      <MatchSheet root={root} match={view} sides={sidesOfMatch(view)} />
      <div class="row">
        <HistoryLink />
        {root && view.sheet && <Records root={root} match={view} />}
      </div>
    </>
  );
}
