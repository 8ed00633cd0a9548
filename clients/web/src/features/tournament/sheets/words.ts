import t from "#words/sheets/common";
import words from "#words/tournament/common";
import type { Result } from "./queue";

export const gameName = (round: number, game: number) =>
  `${words.round({ number: round })} · ${words.table({ number: game })}`;

export function resultName({ score, forfeit, both }: Result): string {
  if (score) return score.join(" – ");
  if (both) return t.bothForfeit;
  return forfeit ? t.forfeits({ team: forfeit }) : t.none;
}
