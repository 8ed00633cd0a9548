import { strings } from "../../../locales/language";
import type { Tournament } from "../../../protocol";
import { latestRound } from "../lookups";
import { words } from "../words";

/** What the projector, the printed pages and the score page share. */
export const hallWords = strings(
  {
    number: "No.",
    against: "Against",
    round: "Round",
    noRound: "No round has been drawn yet.",
    after: (round: number) => `Standings after round ${round}`,
    during: (round: number) => `Standings during round ${round}`,
  },
  {
    number: "N°",
    against: "Contre",
    round: "Tour",
    noRound: "Aucun tour n’a encore été tiré.",
    after: (round) => `Classement après le tour ${round}`,
    during: (round) => `Classement pendant le tour ${round}`,
  },
);

export function standingsTitle(view: Tournament): string {
  if (view.phase === "over") return words.finalStandings;
  return (view.phase === "playing" ? hallWords.during : hallWords.after)(latestRound(view));
}
