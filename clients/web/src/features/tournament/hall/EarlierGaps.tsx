import t from "#words/hall/earlierGaps";
import { listOf } from "../../../locales/language";
import { useTournament } from "../session/context";
import { gamesOf, hasResult } from "../shared/lookups";
import { gameName } from "../sheets/words";

/** The tournament waits for these too, though their round is not the one on the screen. */
export function EarlierGaps() {
  const earlier = Object.values(useTournament().view.rounds).slice(0, -1);
  const gaps = earlier.flatMap((round, place) =>
    gamesOf(round).flatMap((game) => (hasResult(game) ? [] : gameName(place + 1, game.number))),
  );
  return gaps.length ? <p class="warning">{t.gaps({ games: listOf(gaps) })}</p> : null;
}
