/** The game's vocabulary, shared by what is shown and what is announced. */
import words from "#words/game/common";
import { isolate } from "../../locales/language";
import type { GameView, Seat, Team } from "../../protocol";
import { teamOf } from "./seats";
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
