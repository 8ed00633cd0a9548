import t from "#words/fixture/common";
import words from "#words/tournament/common";
import { Link } from "../../../browser/router";
import type { Fixture } from "../../../protocol";

/** In place of a deal's check: duplicate has one seed for the round, shown when that is over. */
export function DuplicateNote({ fixture: { embargo, tournament, round } }: { fixture: Fixture }) {
  if (embargo) return <p class="muted">{t.embargo}</p>;
  return <Link href={`/c/${tournament}/deals/${round}/1`}>{words.deals}</Link>;
}
