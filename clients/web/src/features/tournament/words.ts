import { language } from "../../locales/language";
import type { RoundLine } from "../../protocol";

/** Half wins and duplicate's points have decimals, which French writes with a comma. */
export function figure(value: number): string {
  const written = String(value).replace("-", "−");
  return language() === "fr" ? written.replace(".", ",") : written;
}

export const signed = (value: number) => (value > 0 ? "+" : "") + figure(value);

/** The points that a round gave a team for a bye or a forfeit, once they are known. */
export function awardedIn(round: RoundLine | undefined, team: number): string {
  const points = round?.awarded?.[team];
  return points === undefined ? "" : figure(points);
}
