/** What the lines of a hand's score share in every game. */
import { strings } from "../language";
import type { ByTeam, Team } from "../protocol";

export const lineWords = strings(
  {
    cards: "Cards won",
    lastTrick: "Last trick",
    declarations: "Declarations",
    total: "Total",
    scored: "Scored",
  },
  {
    cards: "Cartes",
    lastTrick: "Dix de der",
    declarations: "Annonces",
    total: "Total",
    scored: "Marqué",
  },
);

export function credit(team: Team | undefined, points?: number): ByTeam | undefined {
  if (team === undefined || !points) return undefined;
  return team ? [0, points] : [points, 0];
}
