/** A table's matches, the latest first, under the tally of them all. */
import { useState } from "preact/hooks";
import { Link } from "../browser/router";
import { request } from "../net/http";
import type { History, MatchSummary } from "../protocol";
import { Fetched } from "./Fetched";
import { historyPath } from "./HistoryLink";
import { circumstances, Outcome } from "./Outcome";
import { Tally } from "./Tally";
import { t } from "./words";

/** How many matches the server gives at once, the oldest first. */
const PAGE = 200;

const pageUpTo = (id: string, last: number) =>
  request<History>(`/api/tables/${id}/history?from=${Math.max(1, last - PAGE + 1)}`);

async function latestPage(id: string): Promise<History> {
  const first = await pageUpTo(id, PAGE);
  return first.next ? pageUpTo(id, first.total) : first;
}

export function Matches({ id }: { id: string }) {
  return (
    <Fetched load={() => latestPage(id)}>
      {({ pairs, people, matches }) =>
        matches.length === 0 ? (
          <p>{t.none}</p>
        ) : (
          <>
            <div class="history-grid">
              <Tally title={t.pairs} lines={pairs} />
              <Tally title={t.people} lines={people} />
            </div>
            <p class="muted">{t.key}</p>
            <h2>{t.matches}</h2>
            <Lines id={id} matches={matches} />
          </>
        )
      }
    </Fetched>
  );
}

/** One page of matches, and on request those before it. */
function Lines({ id, matches }: { id: string; matches: MatchSummary[] }) {
  const [wantsEarlier, setWantsEarlier] = useState(false);
  const earlier = (matches[0]?.number ?? 1) - 1;
  return (
    <>
      <ul class="plain-list history-grid">
        {[...matches].reverse().map((match) => (
          <li key={match.number}>
            <Link href={`${historyPath(id)}/${match.number}`} class="panel past-match">
              <span class="row">
                <u>{t.match(match.number)}</u> <span class="muted">{circumstances(match)}</span>
              </span>{" "}
              <Outcome match={match} />
            </Link>
          </li>
        ))}
      </ul>
      {earlier > 0 && !wantsEarlier && (
        <button type="button" class="button" onClick={() => setWantsEarlier(true)}>
          {t.earlier}
        </button>
      )}
      {wantsEarlier && (
        <Fetched load={() => pageUpTo(id, earlier)}>
          {(page) => (
            <Lines id={id} matches={page.matches.filter(({ number }) => number <= earlier)} />
          )}
        </Fetched>
      )}
    </>
  );
}
