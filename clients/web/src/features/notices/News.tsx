/** What happened to the viewer without their doing. */

import { gameOf } from "../../games/games";
import { cardName, isCard } from "../../games/shared/cards";
import { elide, isolate, strings } from "../../locales/language";
import type { News as Item, View } from "../../protocol";
import { Action } from "../../session/Action";
import { claimFor, useTable } from "../../session/context";
import { Notice, Reminder } from "./Notice";

const t = strings(
  {
    played: (card: string) => `Time ran out, so a bot played the ${card} for you.`,
    kinds: {
      refused: (name: string) => `${name} refused your request.`,
      player_back: (name: string) => `${name} is back, and keeps the seat.`,
      request_lapsed: () => "Your request has lapsed: you were away, or the seat changed hands.",
      booking_lapsed: () => "The seat that you booked is no longer kept for you.",
      seat_returned: (name: string) => `The seat that you were in has gone back to ${name}.`,
      seat_freed: (name: string) => `${name} has freed your seat.`,
      proposal_refused: (name: string) => `${name} refused your request.`,
      proposal_lapsed: () => "Your request has lapsed: play goes on.",
      nudged: (name: string) => `${name} nudges you: the table is waiting.`,
    },
    lost: "Your seat has moved to another browser.",
    takeBack: "Take it back",
  },
  {
    played: (card) => `Temps écoulé : un robot a joué pour vous (${card}).`,
    kinds: {
      refused: (name) => `${name} a refusé votre demande.`,
      player_back: (name) => `${name} est de retour et garde sa place.`,
      request_lapsed: () =>
        "Votre demande a expiré : vous étiez hors ligne, ou la place a changé de mains.",
      booking_lapsed: () => "La place que vous aviez réservée ne vous est plus gardée.",
      seat_returned: (name) =>
        `La place que vous occupiez est de nouveau celle ${elide("de", name)}.`,
      seat_freed: (name) => `${name} a libéré votre place.`,
      proposal_refused: (name) => `${name} a refusé votre demande.`,
      proposal_lapsed: () => "Votre demande a expiré : le jeu continue.",
      nudged: (name) => `${name} vous relance : la table vous attend.`,
    },
    lost: "Votre place est passée dans un autre navigateur.",
    takeBack: "La reprendre",
  },
);

/** A later server may have kinds of news for which this page has no words. */
export function told({ kind, name = "", move = "pass" }: Item, view: View): string | undefined {
  if (kind !== "clock") return t.kinds[kind]?.(isolate(name));
  return isCard(move) ? t.played(cardName(move)) : gameOf(view).auction.timedOut(move, view.game);
}

export function News() {
  const { view } = useTable();
  const text = view.you.news && told(view.you.news, view);
  if (!text) return null;
  return (
    <Notice text={text}>
      <Action does={{ type: "noted", only: "news" }}>OK</Action>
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
