/** What the organiser chooses for a new tournament. */
import {
  type GameName,
  type House,
  type NewTournament,
  type Options,
  TARGETS,
  USUAL_RULES,
} from "../../../protocol";

export const KINDS = ["online", "real_cards", "duplicate"] as const;

export interface Terms extends Pick<Options, "game" | "hands" | "pace" | "clock"> {
  kind: (typeof KINDS)[number];
  rounds: number;
  rank_by: "points" | "wins";
  /** Each game keeps its own, so that looking at another loses nothing. */
  games: Partial<Record<GameName, GameTerms>>;
}

export interface GameTerms {
  house: Partial<House>;
  /** As it was typed. */
  target: string;
}

/** Clubs play the classic game with no declarations, and hold no litige over. */
const usualFor = (game: GameName): GameTerms => ({
  target: String(TARGETS[game]),
  house: {
    ...USUAL_RULES[game],
    ...(game === "classic" && { declarations: false, hold_litige: false }),
  },
});

export const gameTerms = ({ game, games }: Terms) => games[game] ?? usualFor(game);

export const USUAL_TERMS: Terms = {
  game: "classic",
  games: {},
  kind: "online",
  rounds: 4,
  hands: 12,
  rank_by: "points",
  pace: "normal",
  clock: 0,
};

export function tournamentOf(name: string, terms: Terms, more: Partial<Options>): NewTournament {
  const { kind, rounds, hands, rank_by, game, pace, clock } = terms;
  const { house } = gameTerms(terms);
  return {
    name,
    rounds,
    hands,
    rank_by,
    duplicate: kind === "duplicate",
    real_cards: kind === "real_cards",
    options: { game, ...(kind !== "real_cards" && { ...house, pace, clock }), ...more },
  };
}
