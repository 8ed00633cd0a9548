import { numberOf } from "../../../locales/language";
import type { RoundLine } from "../../../protocol";

/** Half wins and duplicate's points have decimals. */
export const figure = (value: number): string =>
  numberOf(value || 0, { useGrouping: false }).replace("-", "−");

export const signed = (value: number) => (value > 0 ? "+" : "") + figure(value);

/** The points that a round gave a team for a bye or a forfeit, once they are known. */
export function awardedIn(round: RoundLine | undefined, team: number): string {
  const points = round?.awarded?.[team];
  return points === undefined ? "" : figure(points);
}
