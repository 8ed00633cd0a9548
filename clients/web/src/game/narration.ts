import type { playSound } from "../browser/sound";
import { listOf, strings } from "../language";
import type { Card, GameView, Seat, Trick } from "../protocol";
import { cardName, sortHand, suitName, suitOf } from "./cards";
import { sidesOfHand } from "./lineup";
import { whyBarred } from "./obligations";
import { seatAfter } from "./seats";
import { nameOf, pairName, teamName, teamsFrom, words } from "./words";

const t = strings(
  {
    deals: (name: string, card: string) => `${name} deals and turns up the ${card}.`,
    youHold: (cards: string) => `You hold ${cards}.`,
    afresh: "The hand is dealt afresh.",
    bidsAbove: "Take or pass: the buttons are just before your cards.",
    passes: (name: string) => `${name} passes.`,
    takes: (name: string, suit: string) => `${name} takes: trump is ${suit}.`,
    plays: (name: string, card: string) => `${name} plays the ${card}.`,
    winsTrick: (name: string) => `${name} wins the trick.`,
    declares: (name: string) => `${name} declares`,
    winMatch: (pair: string) => `${pair} win the match.`,
  },
  {
    deals: (name, card) => `${name} distribue. Retourne : ${card}.`,
    youHold: (cards) => `Votre jeu : ${cards}.`,
    afresh: "La donne est refaite.",
    bidsAbove: "Prenez ou passez : les boutons sont juste avant vos cartes.",
    passes: (name) => `${name} passe.`,
    takes: (name, suit) => `${name} prend à ${suit}.`,
    plays: (name, card) => `${name} joue ${card}.`,
    winsTrick: (name) => `${name} remporte le pli.`,
    declares: (name) => `${name} annonce`,
    winMatch: (pair) => `${pair} gagnent la partie.`,
  },
);

/** One thing that happened: how to say it, sound it and call it out at a seat. */
export interface Moment {
  key: string;
  text: string;
  sound?: Parameters<typeof playSound>[0];
  call?: { seat: Seat; text: string };
}

export const finishedTricks = (view: GameView): Trick[] => Object.values(view.tricks ?? {});

export const bidderOf = (view: GameView, bid: number): Seat => seatAfter(view.dealer ?? 0, 1 + bid);

/** Why this hand was dealt with no score before it. */
export function redealOf(view: GameView): string | undefined {
  if (view.afresh) return t.afresh;
  return view.result?.outcome === "passed" ? words.allPassed : undefined;
}

/** The hand so far, in order. What is new in it is what a diff brought, however many moves. */
export function story(view: GameView): Moment[] {
  const moments = [...bidding(view), ...play(view), ...ending(view)];
  if (view.legal) {
    const asked = view.phase === "bidding" ? t.bidsAbove : (whyBarred(view) ?? "");
    const text = `${words.yourTurn}. ${asked}`;
    moments.push({ key: `turn ${moments.length}`, text, sound: "turn" });
  }
  return moments.map((moment) => ({ ...moment, key: `${view.hand} ${moment.key}` }));
}

function* bidding(view: GameView): Generator<Moment> {
  if (view.dealer === undefined || !view.turned) return;
  const dealt = t.deals(nameOf(view, view.dealer), cardName(view.turned));
  yield { key: "deal", text: `${redealOf(view) ?? ""} ${dealt}`.trim(), sound: "deal" };
  if (!view.trump) yield* holding(view, "five");
  for (const [place, bid] of (view.bids ?? []).entries()) {
    const name = nameOf(view, bidderOf(view, place));
    yield bid === "pass"
      ? { key: `bid ${place}`, text: t.passes(name) }
      : { key: `take ${bid}`, text: t.takes(name, suitName(bid)), sound: "deal" };
  }
  // A moment of its own: the viewer's take is shown before the server has dealt the rest.
  if (view.trump) yield* holding(view, "eight");
}

function* holding({ you, cards, trump }: GameView, dealt: string): Generator<Moment> {
  if (you?.seat === undefined || !cards?.length) return;
  const text = t.youHold(listOf(sortHand(cards, trump).map(cardName)));
  yield { key: `${dealt} ${you.seat}`, text };
}

function* play(view: GameView): Generator<Moment> {
  let calls = 0;
  function* cardsFrom(leader: Seat, cards: Card[]): Generator<Moment> {
    for (const [place, card] of cards.entries()) {
      const seat = seatAfter(leader, place);
      yield { key: card, text: t.plays(nameOf(view, seat), cardName(card)), sound: "card" };
      const honour = suitOf(card) === view.trump && /[KQ]/.test(card);
      if (honour && view.belote?.seat === seat && calls < view.belote.calls) {
        const text = ++calls === 1 ? "Belote" : "Rebelote";
        yield { key: text, text: `${text}.`, sound: "call", call: { seat, text } };
      }
    }
  }
  for (const [number, trick] of finishedTricks(view).entries()) {
    yield* cardsFrom(trick.leader, trick.cards);
    yield { key: `trick ${number}`, text: t.winsTrick(nameOf(view, trick.winner)) };
    for (const { seat, kind, value, cards } of (number === 0 && view.declarations) || []) {
      const what = `${words.kinds[kind]}, ${value} (${listOf(cards.map(cardName))})`;
      yield {
        key: cards.join(),
        text: `${t.declares(nameOf(view, seat))} ${what}.`,
        sound: "call",
      };
    }
  }
  yield* cardsFrom(view.leader ?? 0, view.trick ?? []);
}

export function* ending(view: GameView): Generator<Moment> {
  const { result, winner } = view;
  if (!result || !view.phase.endsWith("_over")) return;
  const { names, seat } = sidesOfHand(view);
  const scores = teamsFrom(seat).map(
    (team) => `${teamName(team, names, seat)} ${result.score[team]}`,
  );
  yield { key: "result", text: `${words.outcomes[result.outcome]}. ${scores.join(", ")}.` };
  if (winner !== undefined) {
    yield { key: "match", text: t.winMatch(pairName(winner, names)), sound: "win" };
  }
}
