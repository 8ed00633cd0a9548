import words from "#words/game/common";
import t from "#words/game/narration";
import { isolate, listOf } from "../../locales/language";
import type { Card, GameView, Seat } from "../../protocol";
import { cardName, sortHand, suitOf } from "../cards/cards";
import { gameOf } from "../games";
import type { Moment } from "../shared/game";
import { sidesOfHand } from "../shared/lineup";
import { declarerAt, finisherAt, playerOf, winnerOf } from "../shared/makers";
import { belotesCalled, finishedTricks, playedBy } from "../shared/played";
import { SEATS, seatAfter } from "../shared/seats";
import { pairName, teamName, teamsFrom } from "../shared/words";
import { whyBarred } from "./obligations";

/** Why this hand was dealt with no score before it. */
export function redealOf(view: GameView): string | undefined {
  if (view.afresh) return t.afresh;
  return view.result?.outcome === "passed" ? words.allPassed : undefined;
}

/** The hand so far, in order. What is new in it is what a diff brought, however many moves. */
export function story(view: GameView): Moment[] {
  const moments = [...bidding(view), ...play(view), ...ending(view)];
  const { auction } = gameOf(view);
  const progress = auction.progress?.(view);
  if (progress) moments.push({ key: progress, text: `${progress}.` });
  if (view.legal) {
    const asked = view.phase === "bidding" ? auction.howToBid(view) : (whyBarred(view) ?? "");
    const text = `${words.yourTurn}. ${asked}`;
    moments.push({ key: `turn ${moments.length}`, text, sound: "turn" });
  }
  return moments.map((moment) => ({ ...moment, key: `${view.hand} ${moment.key}` }));
}

function* bidding(view: GameView): Generator<Moment> {
  const { auction, dealing } = gameOf(view);
  const dealt = auction.dealt(view);
  if (!dealt) return;
  yield { key: "deal", text: `${redealOf(view) ?? ""} ${dealt}`.trim(), sound: "deal" };
  if (!view.trump) yield* holding(view, "dealt");
  yield* auction.told(view);
  // A moment of its own: the viewer's take is shown before the server has dealt the rest.
  if (view.trump) yield* holding(view, dealing.turns_up ? "completed" : "dealt");
  const ranking = auction.ranking?.(view);
  if (ranking) yield { key: "ranking", text: ranking };
}

function* holding({ you, cards, trump }: GameView, dealt: string): Generator<Moment> {
  if (you?.seat === undefined || !cards?.length) return;
  const text = t.youHold({ cards: listOf(sortHand(cards, trump).map(cardName)) });
  yield { key: `${dealt} ${you.seat}`, text };
}

function* play(view: GameView): Generator<Moment> {
  const tricks = finishedTricks(view);
  const played = tricks.length - (view.claimed?.tricks ?? 0);
  const calls = { S: 0, H: 0, D: 0, C: 0 };
  function* cardsFrom(leader: Seat, cards: Card[], isClaimed = false): Generator<Moment> {
    for (const [place, card] of cards.entries()) {
      const seat = seatAfter(leader, place);
      if (!isClaimed)
        yield {
          key: card,
          text: t.plays({ name: isolate(playerOf(view, card)), card: cardName(card) }),
          sound: "card",
        };
      const suit = suitOf(card);
      const belote = belotesCalled(view).find((each) => each.suit === suit);
      if (/[KQ]/.test(card) && belote && calls[suit] < belote.calls) {
        const text = ++calls[suit] === 1 ? "Belote" : "Rebelote";
        yield { key: text + suit, text: `${text}.`, sound: "call", call: { seat, text } };
      }
    }
  }
  for (const [number, trick] of tricks.entries()) {
    if (number === played) yield* claim(view);
    yield* cardsFrom(trick.leader, trick.cards, number >= played);
    if (number < played)
      yield { key: `trick ${number}`, text: t.winsTrick({ name: isolate(winnerOf(view, trick)) }) };
    for (const { seat, kind, value, cards } of (number === 0 && view.declarations) || []) {
      const what = `${words.kinds[kind]}, ${value} (${listOf(cards.map(cardName))})`;
      yield {
        key: cards.join(),
        text: `${t.declares({ name: isolate(declarerAt(view, seat)) })} ${what}.`,
        sound: "call",
      };
    }
  }
  yield* cardsFrom(view.leader ?? 0, view.trick ?? []);
}

/** Claimed tricks are told as the cards that each player had left. */
function* claim(view: GameView): Generator<Moment> {
  if (!view.claimed) return;
  const { seat, tricks } = view.claimed;
  yield {
    key: "claim",
    text: words.claims({ name: isolate(finisherAt(view, seat)), tricks }),
    sound: "call",
  };
  for (const each of SEATS) {
    const cards = listOf(playedBy(view, each).slice(-tricks).map(cardName));
    yield { key: `left ${each}`, text: t.held({ name: isolate(finisherAt(view, each)), cards }) };
  }
}

export function* ending(view: GameView): Generator<Moment> {
  const { result, winner } = view;
  if (!result || !view.phase.endsWith("_over")) return;
  const { names, seat } = sidesOfHand(view);
  const scores = teamsFrom(seat).map(
    (team) => `${teamName(team, names, seat)} ${result.score[team]}`,
  );
  const said = [words.outcomes[result.outcome], scores.join(", ")].filter(Boolean);
  yield { key: "result", text: `${said.join(". ")}.` };
  if (winner !== undefined) {
    yield { key: "match", text: t.winMatch({ pair: pairName(winner, names) }), sound: "win" };
  } else if (view.phase === "match_over") yield { key: "match", text: `${words.drawn}.` };
}
