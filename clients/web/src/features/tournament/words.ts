import { language, strings } from "../../locales/language";
import type { RoundLine } from "../../protocol";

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
    summons: (round: number, table: number) => `Round ${round}: you play at table ${table}`,
    toSeat: "Go to your table",
    yourPlace: "Your place in the tournament",
    lastHand: "Last hand called",
    loneTable:
      "Only one table played this round. With no other to compare, its teams gain or lose half their margin.",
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
    summons: (round, table) => `Tour ${round} : vous jouez à la table ${table}`,
    toSeat: "Aller à votre table",
    yourPlace: "Votre place dans le concours",
    lastHand: "Dernière donne annoncée",
    loneTable:
      "Une seule table a joué ce tour. Faute de comparaison, ses équipes gagnent ou perdent la moitié de leur écart.",
  },
);

/** Half wins and duplicate's points have decimals, which French writes with a comma. */
export function figure(value: number): string {
  const written = String(value).replace("-", "−");
  return language() === "fr" ? written.replace(".", ",") : written;
}

export const signed = (value: number) => (value > 0 ? "+" : "") + figure(value);

/** The points that a round gave a team for a bye or a forfeit, once they are known. */
export function awardedIn(round: RoundLine | undefined, team: number): string {
  const points = round?.awarded?.[team];
  return points === undefined ? "" : figure(points);
}
