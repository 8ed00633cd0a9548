/** A game's score as people type it from a sheet. */
import { language, strings } from "../../language";
import type { ByTeam, Options } from "../../protocol";

const MOST_POINTS = 1_000_000;

const figure = (points: number) => points.toLocaleString(language());

export const scoreWords = strings(
  {
    unreadable: "A score is a whole number of points, from 0 to a million.",
    short: (sum: number, hands: number, least: number) =>
      `These scores add up to ${figure(sum)}, but ${hands > 1 ? `${hands} hands make` : "a hand makes"} at least ${figure(least)}.`,
  },
  {
    unreadable: "Un score est un nombre entier de points, de 0 à un million.",
    short: (sum, hands, least) =>
      `Ces scores totalisent ${figure(sum)}, alors qu${hands > 1 ? `e ${hands} donnes font` : "’une donne fait"} au moins ${figure(least)}.`,
  },
);

/** The points in "1024", "1 024", "1.024", "1,024" or "1'024". None in "10.24", "-5" or "". */
export function readScore(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim();
  if (!/^(\d+|\d{1,3}([\s.,'’]\d{3})+)$/.test(text)) return undefined;
  const points = Number(text.replace(/\D/g, ""));
  return points <= MOST_POINTS ? points : undefined;
}

/** A warning, if the two scores add up to less than so many hands can. */
export function scoreWarning(score: ByTeam, hands: number, options: Options): string | undefined {
  const least = hands * (options.bid_only ? 80 : options.rounding ? 160 : 162);
  const sum = score[0] + score[1];
  return sum < least ? scoreWords.short(sum, hands, least) : undefined;
}
