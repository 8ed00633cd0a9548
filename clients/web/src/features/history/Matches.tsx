/** A table's matches, the latest first, under the tally of them all. */

import { useState } from "preact/hooks";
import t from "#words/history/common";
import { Link } from "../../browser/router";
import type { History, MatchSummary } from "../../protocol";
import { Button } from "../../ui/Button";
import { Fetched } from "./Fetched";
import { circumstances, Outcome } from "./Outcome";
import { askAt } from "./source";
import { Tally } from "./Tally";

/** How many matches the server gives at once, the oldest first. */
const PAGE = 200;

const pageUpTo = (root: string, last: number) =>
  askAt<History>(root, `/history?from=${Math.max(1, last - PAGE + 1)}`);

async function latestPage(root: string, onFound: () => void): Promise<History> {
  const first = await pageUpTo(root, PAGE);
  if (first.total) onFound();
  return first.next ? pageUpTo(root, first.total) : first;
}

export function Matches({ root, onFound }: { root: string; onFound: () => void }) {
  return (
    <Fetched load={() => latestPage(root, onFound)}>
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
            <Lines root={root} matches={matches} />
          </>
        )
      }
    </Fetched>
  );
}

/** One page of matches, and on request those before it. */
function Lines({ root, matches }: { root: string; matches: MatchSummary[] }) {
  const [wantsEarlier, setWantsEarlier] = useState(false);
  const earlier = (matches[0]?.number ?? 1) - 1;
  return (
    <>
      <ul class="plain-list history-grid">
        {[...matches].reverse().map((match) => (
          <li key={match.number}>
            <Link href={`${root}/history/${match.number}`} class="panel past-match">
              <span class="row">
                <u>{t.match({ number: match.number })}</u>{" "}
                <span class="muted">{circumstances(match)}</span>
              </span>{" "}
              <Outcome match={match} />
            </Link>
          </li>
        ))}
      </ul>
      {earlier > 0 && !wantsEarlier && (
        <Button onClick={() => setWantsEarlier(true)}>{t.earlier}</Button>
      )}
      {wantsEarlier && (
        <Fetched load={() => pageUpTo(root, earlier)}>
          {(page) => (
            <Lines root={root} matches={page.matches.filter(({ number }) => number <= earlier)} />
          )}
        </Fetched>
      )}
    </>
  );
}
