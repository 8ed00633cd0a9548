/** What the lines of a hand's score share in every game. */
import lineWords from "#words/game/scoreLines";
import type { ByTeam, Team } from "../../protocol";
import type { ScoreLine } from "./game";

export const NONE: ByTeam = [0, 0];
/** What all eight tricks add to the 162. */
export const CAPOT_BONUS = 90;

/** The last lines of a score: whatever rounding makes of `start` plus these lines, and the sum. */
export function closingLines(start: ByTeam, lines: ScoreLine[], score: ByTeam): ScoreLine[] {
  const rounding = ([0, 1] as const).map((team) =>
    lines.reduce((left, [, points = NONE]) => left - points[team], score[team] - start[team]),
  ) as ByTeam;
  return [
    ...lines,
    [lineWords.rounding, rounding.some(Boolean) ? rounding : undefined],
    [lineWords.scored, score, { style: "sum" }],
  ];
}

export function credit(team: Team | undefined, points?: number): ByTeam | undefined {
  if (team === undefined || !points) return undefined;
  return team ? [0, points] : [points, 0];
}
