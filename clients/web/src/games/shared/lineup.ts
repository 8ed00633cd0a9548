/** Who played a hand. Once it is over, that is not who sits there now. */
import type { GameView, Lineup, Seat } from "../../protocol";
import { SEATS } from "./seats";
import { namesAt } from "./words";

/** The names by seat, and the viewer's seat among them. */
export interface Sides {
  names: readonly string[];
  seat?: Seat;
}

const seatIn = ({ players }: Lineup, id?: string): Seat | undefined =>
  SEATS.find((seat) => id !== undefined && players[seat].id === id);

const lineupOf = (view: GameView): Lineup | undefined => view.lineups?.[view.hand ?? 0];

/** The players of the hand on the table. */
export function sidesOfHand(view: GameView): Sides {
  const lineup = lineupOf(view);
  if (!lineup) return { names: namesAt(view), seat: view.you?.seat };
  return { names: lineup.players.map(({ name }) => name), seat: seatIn(lineup, view.you?.id) };
}

/** Each seat's players through these hands. A new name or a new browser is no new player. */
export const namesBySeat = (lineups: Lineup[]): string[] =>
  SEATS.map((seat) => {
    const holders = lineups.map(({ players }) => players[seat]);
    const latest = new Map(holders.map(({ id, name }) => [id ?? name, name]));
    return [...new Set(latest.values())].join(" / ");
  });

/** Everyone who has a hand on the sheet, by seat. A match that goes on is its players' too. */
export function sidesOfMatch(view: GameView): Sides {
  const lineups = Object.values(view.lineups ?? {});
  if (lineups.length === 0) return sidesOfHand(view);
  const played = lineups.map((each) => seatIn(each, view.you?.id)).filter((at) => at !== undefined);
  const playing = view.phase === "match_over" ? undefined : view.you?.seat;
  return { names: namesBySeat(lineups), seat: playing ?? played.pop() };
}
