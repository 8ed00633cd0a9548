/** The game's vocabulary, shared by what is shown and what is announced. */
import { isolate, strings } from "../../locales/language";
import type { Declaration, GameView, Level, Outcome, Seat, Team } from "../../protocol";
import { teamOf } from "./seats";

interface Words {
  us: string;
  them: string;
  trump: string;
  yourTurn: string;
  allPassed: string;
  drawn: string;
  botFor: (name: string) => string;
  claims: (name: string, tricks: number) => string;
  outcomes: Record<Outcome, string>;
  kinds: Record<Declaration["kind"], string>;
  levels: Record<Level, string>;
}

export const words = strings<Words>(
  {
    us: "Us",
    them: "Them",
    trump: "Trump",
    yourTurn: "Your turn",
    botFor: (name) => `${name} (bot)`,
    claims: (name, tricks) =>
      `${name} claims the last ${tricks > 1 ? `${tricks} tricks` : "trick"}.`,
    drawn: "The match is drawn",
    allPassed: "Everyone passed: a new deal.",
    outcomes: {
      made: "Contract made",
      inside: "Dedans",
      litige: "Litige",
      capot: "Capot",
      passed: "All passed",
    },
    kinds: { tierce: "Tierce", quarte: "Quarte", quinte: "Quinte", carre: "Carré" },
    levels: { easy: "Easy", standard: "Standard", expert: "Expert", master: "Master" },
  },
  {
    us: "Nous",
    them: "Eux",
    trump: "Atout",
    yourTurn: "À vous",
    botFor: (name) => `${name} (robot)`,
    claims: (name, tricks) =>
      `${name} étale son jeu et fait ${tricks > 1 ? `les ${tricks} derniers plis` : "le dernier pli"}.`,
    drawn: "Match nul",
    allPassed: "Tout le monde a passé : on redonne.",
    outcomes: {
      made: "Contrat rempli",
      inside: "Dedans",
      litige: "Litige",
      capot: "Capot",
      passed: "Donne passée",
    },
    kinds: { tierce: "Tierce", quarte: "Quarte", quinte: "Quinte", carre: "Carré" },
    levels: { easy: "Facile", standard: "Normal", expert: "Expert", master: "Maître" },
  },
);

export const namesAt = (view: GameView): string[] => view.seats.map(({ name }) => name ?? "");

/** Who holds a seat now, safe to put in a sentence. For who did something, see `makers.ts`. */
export const nameOf = (view: GameView, seat: Seat): string => isolate(view.seats[seat].name ?? "");

export function pairName(team: Team, names: readonly string[]): string {
  return `${isolate(names[team] ?? "")} & ${isolate(names[team + 2] ?? "")}`;
}

/** "Us" and "Them" to a player; the partners' names to anyone else. */
export function teamName(team: Team, names: readonly string[], seat?: Seat): string {
  if (seat === undefined) return pairName(team, names);
  return team === teamOf(seat) ? words.us : words.them;
}

/** Both teams, the viewer's first. */
export const teamsFrom = (seat: Seat = 0): [Team, Team] => (teamOf(seat) ? [1, 0] : [0, 1]);
