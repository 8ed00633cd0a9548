import type { Seat, Team } from "../../protocol";

export const SEATS: readonly Seat[] = [0, 1, 2, 3];
const SIDES = ["south", "east", "north", "west"] as const;
export type Side = (typeof SIDES)[number];

export const seatAfter = (seat: Seat, steps = 1) => ((seat + steps) % 4) as Seat;
export const teamOf = (seat: Seat) => (seat % 2) as Team;
export const otherTeam = (team: Team) => (1 - team) as Team;

/** Where a seat is drawn when `bottom` is nearest. Play runs counter-clockwise. */
export const sideOf = (seat: Seat, bottom: Seat): Side => SIDES[seatAfter(seat, 4 - bottom)];
