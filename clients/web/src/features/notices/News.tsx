/** What happened to the viewer without their doing. */

import t from "#words/notices/news";
import common from "#words/ui/common";
import { cardName, isCard } from "../../games/cards/cards";
import { gameOf } from "../../games/games";
import { isolate } from "../../locales/language";
import { withValues } from "../../locales/withValues";
import type { News as Item, View } from "../../protocol";
import { Action } from "../../session/Action";
import { claimFor, useTable } from "../../session/context";
import { Notice, Reminder } from "../../session/Notice";

export function told({ kind, name = "", move = "pass" }: Item, view: View): string {
  if (kind !== "clock") return withValues(t.kinds[kind], { name: isolate(name) });
  return isCard(move)
    ? t.played({ card: cardName(move) })
    : gameOf(view).auction.timedOut(move, view.game);
}

export function News() {
  const { view } = useTable();
  if (!view.you.news) return null;
  return (
    <Notice text={told(view.you.news, view)}>
      <Action does={{ type: "noted", only: "news" }}>{common.ok}</Action>
    </Notice>
  );
}

export function LostSeat() {
  const { lost } = useTable().view.you;
  return (
    <Reminder topic="lost" text={lost && t.lost}>
      <Action look="small primary" does={claimFor(lost?.seat)}>
        {t.takeBack}
      </Action>
    </Reminder>
  );
}
