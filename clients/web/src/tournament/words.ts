import { language, strings } from "../language";

/** What several of a tournament's screens say. */
export const words = strings(
  {
    tournament: "Tournament",
    round: (number: number) => `Round ${number}`,
    roundOf: (number: number, all: number) => `Round ${number} of ${all}`,
    table: (number: number) => `Table ${number}`,
    teamNumber: (number: number) => `Team ${number}`,
    team: "Team",
    teams: "Teams",
    standings: "Standings",
    finalStandings: "Final standings",
    place: "Place",
    points: "Points",
    wins: "Wins",
    conceded: "Conceded",
    bye: "Bye",
    forfeit: "Forfeit",
    withdrawn: "Withdrawn",
    corrected: "Corrected",
    deals: "See the deals side by side",
    toSeat: "Go to your table",
    yourPlace: "Your place in the tournament",
    lastHand: "Last hand called",
  },
  {
    tournament: "Concours",
    round: (number) => `Tour ${number}`,
    roundOf: (number, all) => `Tour ${number} sur ${all}`,
    table: (number) => `Table ${number}`,
    teamNumber: (number) => `Équipe ${number}`,
    team: "Équipe",
    teams: "Équipes",
    standings: "Classement",
    finalStandings: "Classement final",
    place: "Place",
    points: "Points",
    wins: "Victoires",
    conceded: "Concédés",
    bye: "Exempt",
    forfeit: "Forfait",
    withdrawn: "Abandon",
    corrected: "Corrigé",
    deals: "Comparer les donnes",
    toSeat: "Aller à votre table",
    yourPlace: "Votre place dans le concours",
    lastHand: "Dernière donne annoncée",
  },
);

/** Half wins and duplicate's points have decimals, which French writes with a comma. */
export function figure(value: number): string {
  const written = String(value).replace("-", "−");
  return language() === "fr" ? written.replace(".", ",") : written;
}

export const signed = (value: number) => (value > 0 ? "+" : "") + figure(value);
