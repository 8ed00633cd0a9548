import { namesBySeat } from "../game/lineup";
import { request } from "../net/http";
import type { PastMatch } from "../protocol";
import { MatchSheet, Records } from "../scores/Sheet";
import { Chart } from "./Chart";
import { Fetched } from "./Fetched";
import { circumstances, Outcome } from "./Outcome";
import { t } from "./words";

/** One match that is over: its result, its chart, and the sheet that leads to each review. */
export function Match({ id, number }: { id: string; number: number }) {
  return (
    <Fetched load={() => request<PastMatch>(`/api/tables/${id}/history/${number}`)}>
      {(match) => (
        <>
          <p class="panel past-match">
            <span class="muted">{circumstances(match)}</span> <Outcome match={match} />
          </p>
          <div class="history-grid">
            <Chart match={match} />
            <section class="panel stack">
              <h2>{t.sheet}</h2>
              <MatchSheet
                id={id}
                match={match}
                sides={{ names: namesBySeat(Object.values(match.lineups)) }}
              />
              <Records id={id} match={match} />
            </section>
          </div>
        </>
      )}
    </Fetched>
  );
}
