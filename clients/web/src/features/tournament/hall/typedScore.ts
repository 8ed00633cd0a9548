/** A game's score as people type it from a sheet. */
import { language, strings } from "../../../locales/language";
import type { ByTeam, Options } from "../../../protocol";

const MOST_POINTS = 1_000_000;

const figure = (points: number) => points.toLocaleString(language());

export const scoreWords = strings(
  {
    unreadable: "A score is a whole number of points, from 0 to a million.",
    short: (sum: number, hands: number, least: number) =>
      `These scores add up to ${figure(sum)}, but ${hands > 1 ? `${hands} hands make` : "a hand makes"} at least ${figure(least)}.`,
    high: (sum: number, most: number) =>
      `These scores add up to ${figure(sum)}, but such a game should not make more than ${figure(most)}.`,
  },
  {
    unreadable: "Un score est un nombre entier de points, de 0 à un million.",
    short: (sum, hands, least) =>
      `Ces scores totalisent ${figure(sum)}, alors qu${hands > 1 ? `e ${hands} donnes font` : "’une donne fait"} au moins ${figure(least)}.`,
    high: (sum, most) =>
      `Ces scores totalisent ${figure(sum)}, alors qu’une telle partie ne devrait pas dépasser ${figure(most)}.`,
  },
);

/** The points in "1024", "1 024", "1.024", "1,024" or "1'024". None in "10.24", "-5" or "". */
export function readScore(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim();
  if (!/^(\d+|\d{1,3}([\s.,'’]\d{3})+)$/.test(text)) return undefined;
  const points = Number(text.replace(/\D/g, ""));
  return points <= MOST_POINTS ? points : undefined;
}

/** A capot and a belote: the most that a classic hand with no declarations is worth. */
const BEST_PLAIN_HAND = 272;
/** Declarations and doubled contracts have no ceiling that a slip would reach, so we choose one. */
const RICH = { hand: 600, once: 2000 };

/** A warning, if the two scores add up to less than the game can make, or to more. */
export function scoreWarning(
  score: ByTeam,
  hands: number,
  options: Options,
  realCards = false,
): string | undefined {
  const sum = score[0] + score[1];
  const isClassic = options.game === "classic";
  // A hall keeps its own house rules, so it may round, or count contracts alone.
  const isRounded = realCards && score.every((points) => points % 10 === 0);
  const least = options.bid_only || (realCards && !isClassic) ? 80 : options.rounding ? 160 : 162;
  if (sum < hands * (isRounded ? Math.min(least, 160) : least))
    return scoreWords.short(sum, hands, hands * least);

  const isPlain = isClassic && !options.declarations;
  const byHands = isPlain ? hands * BEST_PLAIN_HAND : hands * RICH.hand + RICH.once;
  const most = hands ? byHands : 2 * options.target + (isPlain ? BEST_PLAIN_HAND : RICH.once);
  return sum > most ? scoreWords.high(sum, most) : undefined;
}
