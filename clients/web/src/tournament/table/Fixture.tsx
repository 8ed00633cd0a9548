import { useLayoutEffect } from "preact/hooks";
import { Link } from "../../browser/router";
import type { Fixture as Game } from "../../protocol";
import { remember } from "../../state/storage";
import { inMatch, isSeated, useTable } from "../../table/context";
import { keepOwnToken, ownToken } from "../tokens";
import { noteTrip, tripTo } from "../trips";
import { words } from "../words";
import { Gathering } from "./Gathering";
import { t } from "./words";
import "./fixture.css";

/** What a tournament adds to a table's page: which game this is, and what stands for its lobby. */
export function Fixture({ fixture }: { fixture: Game }) {
  const { id, view, connection } = useTable();
  const { tournament, round, game, closed, duplicate, last_hand } = fixture;

  // Someone who came by the table's own link is taken back, and on to the next round, all the same.
  useLayoutEffect(() => {
    if (duplicate) remember(`duplicate.${id}`, true);
    if (!isSeated(view) || closed) return;
    if (!tripTo(id)) noteTrip({ table: id, from: `/c/${tournament}` });
    if (!ownToken(tournament, "player")) keepOwnToken(tournament, "player", connection.token);
  }, []);

  const isLastHand = last_hand && inMatch(view);
  if (view.phase === "lobby") return <Gathering fixture={fixture} />;
  return (
    <div class="fixture">
      <Link href={tripTo(id)?.from ?? `/c/${tournament}`}>
        <span class="sr-only">{t.back} </span>
        {!isLastHand && <bdi class="fixture-name">{view.options.name}</bdi>}{" "}
        <b>
          {words.round(round)} · {words.table(game)}
        </b>
      </Link>
      <p role="status">{isLastHand && t.lastHand}</p>
    </div>
  );
}
