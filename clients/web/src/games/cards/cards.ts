/** How cards are named and laid out in a hand. What may be played is the server's to say. */
import t from "#words/game/cards";
import type { Card, Move, Rank, Suit, Trump } from "../../protocol";

const SUITS: readonly Suit[] = ["S", "H", "C", "D"];

export const rankOf = (card: Card) => card[0] as Rank;
export const suitOf = (card: Card) => card[1] as Suit;
export const isCard = (move: Move): move is Card => move.length === 2;
export const isSuit = (move: Move | Trump): move is Suit => SUITS.includes(move as Suit);
export const isTrump = (card: Card, trump?: Trump) => trump === "A" || suitOf(card) === trump;

export const suitName = (suit: Trump): string => t.suits[suit];
/** The letter in a card's corner. */
export const rankIndex = (rank: Rank): string => t.indices[rank];
export const cardName = (card: Card): string =>
  t.name({ rank: t.ranks[rankOf(card)], suit: suitName(suitOf(card)) });
/** Its name with the article, which may depend on its rank. */
export const theCard = (card: Card): string => t.the({ rank: rankOf(card), card: cardName(card) });

/** Trump first, black and red suits in turn, the strongest card of each on the left. */
export function sortHand(cards: readonly Card[], trump?: Trump): Card[] {
  const first = trump && isSuit(trump) ? SUITS.indexOf(trump) : 0;
  const place = (card: Card) =>
    ((SUITS.indexOf(suitOf(card)) - first + 4) % 4) * 8 +
    (isTrump(card, trump) ? "J9ATKQ87" : "ATKQJ987").indexOf(rankOf(card));
  return [...cards].sort((a, b) => place(a) - place(b));
}
