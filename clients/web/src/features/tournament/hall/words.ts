import hallWords from "#words/hall/common";
import words from "#words/tournament/common";
import type { Tournament } from "../../../protocol";
import { latestRound } from "../shared/lookups";

export function standingsTitle(view: Tournament): string {
  if (view.phase === "over") return words.finalStandings;
  return (view.phase === "playing" ? hallWords.during : hallWords.after)({
    round: latestRound(view),
  });
}
