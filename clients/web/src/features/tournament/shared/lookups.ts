/** Reading a tournament's view, whose parts are keyed by number. */
import type { GameLine, Role, RoundLine, StandingLine, Tournament } from "../../../protocol";

/** The number of the round drawn last, or 0 before the first. */
export const latestRound = (view: Tournament) => Object.keys(view.rounds).length;

export const teamName = (view: Tournament, team: number) => view.teams[team]?.name ?? "";

export type Holder = Omit<Role, "role">;

export const nameOf = (view: Tournament, { team = 0, player = 0, single = "" }: Holder) =>
  view.singles[single] ?? view.teams[team]?.players[player] ?? "";

/** Best first. */
export const ranked = (view: Tournament): StandingLine[] =>
  Object.values(view.standings).sort((a, b) => a.place - b.place || a.team - b.team);

export type NumberedGame = GameLine & { number: number };

export const gamesOf = (round?: RoundLine): NumberedGame[] =>
  Object.entries(round?.games ?? {}).map(([key, game]) => ({ ...game, number: Number(key) }));

export const hasResult = ({ score, forfeit }: GameLine) => Boolean(score || forfeit);

export const hasForfeited = ({ forfeit, both }: GameLine, team: number) =>
  Boolean(both) || forfeit === team;

/** In duplicate, whether only one table played the round, so that it has none to compare with. */
export const isLoneTable = (round?: RoundLine) =>
  gamesOf(round).filter(({ gain }) => gain !== undefined).length === 1;

/** The team's game in a round, unless it has the bye or was not paired. */
export const gameOfTeam = (round: RoundLine | undefined, team = 0) =>
  gamesOf(round).find(({ teams }) => teams.includes(team));

/** The online table at which the team is expected now. */
export function openTableOf(view: Tournament, team?: number): string | undefined {
  const game = gameOfTeam(view.rounds[latestRound(view)], team);
  return game && !hasResult(game) ? game.table : undefined;
}

/** The viewer's own, if they have their place and not just its link. */
export const ownTableOf = (view?: Tournament) =>
  view?.you?.role === "player" ? openTableOf(view, view.you.team) : undefined;

/** Whether a game's teams met in a round before this one. */
export const haveMet = (view: Tournament, round: number, { teams: [a, b] }: GameLine) =>
  Object.values(view.rounds)
    .slice(0, round - 1)
    .some((earlier) => gameOfTeam(earlier, a)?.teams.includes(b));
