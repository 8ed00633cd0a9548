/** What the organiser chooses for a new tournament. */
import {
  type GameName,
  type House,
  type NewTournament,
  type Options,
  USUAL_RULES,
} from "../../protocol";

export const KINDS = ["online", "real_cards", "duplicate"] as const;

export interface Terms extends Pick<Options, "game" | "hands" | "pace" | "clock"> {
  kind: (typeof KINDS)[number];
  rounds: number;
  rank_by: "points" | "wins";
  house: Partial<House>;
}

/** Clubs play the classic game with no declarations, and hold no litige over. */
export const termsFor = (game: GameName): Pick<Terms, "game" | "house"> => ({
  game,
  house: {
    ...USUAL_RULES[game],
    ...(game === "classic" && { declarations: false, hold_litige: false }),
  },
});

export const USUAL_TERMS: Terms = {
  ...termsFor("classic"),
  kind: "online",
  rounds: 4,
  hands: 12,
  rank_by: "points",
  pace: "normal",
  clock: 0,
};

export function tournamentOf(name: string, terms: Terms, more: Partial<Options>): NewTournament {
  const { kind, rounds, hands, rank_by, game, house, pace, clock } = terms;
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
