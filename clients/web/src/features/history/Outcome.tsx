import gameWords from "#words/game/game";
import t from "#words/history/common";
import { pairName, teamsFrom } from "../../games/shared/words";
import { dateOf } from "../../locales/language";
import type { MatchSummary } from "../../protocol";

/** Its game if not the classic one, when a match ended, and why it has no winner, if it has none. */
export function circumstances({
  game = "classic",
  ended,
  abandoned,
  winner,
}: MatchSummary): string {
  const undecided = winner === undefined && (abandoned ? t.abandoned : t.draw);
  const name = game !== "classic" && gameWords.names[game];
  return [name, ended && dateOf(ended), undecided].filter(Boolean).join(" · ");
}

/** The two pairs and their scores. */
export function Outcome({ match: { names, score, winner } }: { match: MatchSummary }) {
  return teamsFrom().map((team) => (
    <span key={team} class={`pair-score ${team ? "them" : "us"}`}>
      <span class="grow">
        {pairName(team, names)} {team === winner && <span class="tag">{t.won}</span>}
      </span>{" "}
      <b>{score[team]}</b>{" "}
    </span>
  ));
}
