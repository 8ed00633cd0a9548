import t from "#words/history/common";
import { namesBySeat } from "../../games/shared/lineup";
import type { PastMatch } from "../../protocol";
import { MatchSheet } from "../scores/MatchSheet";
import { Chart } from "./Chart";
import { Fetched } from "./Fetched";
import { circumstances, Outcome } from "./Outcome";
import Records from "./Records";
import { askAt } from "./source";

interface Props {
  root: string;
  number: number;
  onFound: () => void;
}

/** One match that is over: its result, its chart, and the sheet that leads to each review. */
export function Match({ root, number, onFound }: Props) {
  async function load() {
    const match = await askAt<PastMatch>(root, `/history/${number}`);
    onFound();
    return match;
  }
  return (
    <Fetched load={load}>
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
                root={root}
                match={match}
                sides={{ names: namesBySeat(Object.values(match.lineups)) }}
              />
              <Records root={root} match={match} />
            </section>
          </div>
        </>
      )}
    </Fetched>
  );
}
