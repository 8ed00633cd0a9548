import words from "#words/game/common";
import { listOf } from "../../locales/language";
import type { Declaration } from "../../protocol";
import { cardName, rankIndex, rankOf, suitOf } from "./cards";
import { SuitIcon } from "./Suit";

/** A declaration in little space: its name, its value and its cards. */
export function Declared({ declaration: { kind, value, cards } }: { declaration: Declaration }) {
  const [first = "7S"] = cards;
  return (
    <span class="declared">
      <b>
        {words.kinds[kind]} {value}
      </b>
      <span role="img" aria-label={listOf(cards.map(cardName))}>
        {cards.map((card) => rankIndex(rankOf(card))).join(" ")}{" "}
        {kind !== "carre" && <SuitIcon suit={suitOf(first)} />}
      </span>
    </span>
  );
}
