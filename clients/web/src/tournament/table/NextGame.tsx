import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useStore } from "../../state/store";
import { Action } from "../../table/Action";
import { useTable } from "../../table/context";
import { Feed } from "../feed";
import { openTableOf } from "../lookups";
import { goToSeat, tripTo } from "../trips";
import { words } from "../words";

/** Takes a player who stays at a finished game to their next, when it opens. */
export function NextGame({ tournament }: { tournament: string }) {
  const { id, connection } = useTable();
  const { token = "" } = connection;
  const feed = useMemo(() => new Feed(tournament, token), [token]);
  useLayoutEffect(() => () => feed.close(), [feed]);
  const { view } = useStore(feed);
  const open = view && openTableOf(view, view.you?.team);
  const next = open === id ? undefined : open;
  const go = () => next && goToSeat(tournament, next, token, tripTo(id)?.from);

  // One that was open already is only offered, so that Back can lead here from it.
  const hasWaited = useRef(false);
  useLayoutEffect(() => {
    if (hasWaited.current) go();
    hasWaited.current = view !== undefined;
  }, [next, !view]);

  if (!next) return null;
  return (
    <Action look="primary large" does={go}>
      {words.toSeat}
    </Action>
  );
}
