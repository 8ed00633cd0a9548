import { listOf, strings } from "../../../locales/language";
import { useTournament } from "../context";
import { gamesOf, hasResult } from "../lookups";
import { gameName } from "../sheets/words";

const t = strings(
  { gaps: (games: string) => `A result was cleared, and is still missing: ${games}.` },
  { gaps: (games) => `Un résultat a été effacé, et manque encore : ${games}.` },
);

/** The tournament waits for these too, though their round is not the one on the screen. */
export function EarlierGaps() {
  const earlier = Object.values(useTournament().view.rounds).slice(0, -1);
  const gaps = earlier.flatMap((round, place) =>
    gamesOf(round).flatMap((game) => (hasResult(game) ? [] : gameName(place + 1, game.number))),
  );
  return gaps.length ? <p class="warning">{t.gaps(listOf(gaps))}</p> : null;
}
