import { useLayoutEffect, useRef } from "preact/hooks";
import words from "#words/tournament/common";
import { Action } from "../../../session/Action";
import { useTable } from "../../../session/context";
import { Asked } from "../binding/Asked";
import { useFeed } from "../session/feed";
import { goToSeat, tripTo } from "../session/trips";
import { ownTableOf } from "../shared/lookups";

/** Takes a player who stays at a finished game to their next, when it opens. */
export function NextGame({ tournament }: { tournament: string }) {
  const { id, connection, view: table } = useTable();
  const { token = "" } = connection;
  const { view } = useFeed(tournament, token);
  const open = ownTableOf(view);
  const next = open === id ? undefined : open;
  const go = () => next && goToSeat(tournament, next, token, tripTo(id)?.from);

  // One that was open already is only offered, so that Back can lead here from it.
  const hasWaited = useRef(false);
  useLayoutEffect(() => {
    if (hasWaited.current) go();
    hasWaited.current = view !== undefined;
  }, [next, !view]);

  // A table of an earlier round is not told that its player is asked.
  const code = !table.you.asked && view?.you?.asked;
  if (code) return <Asked id={tournament} token={token} code={code} />;
  if (!next) return null;
  return (
    <Action look="primary large" does={go}>
      {words.toSeat}
    </Action>
  );
}
