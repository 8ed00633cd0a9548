import { useState } from "preact/hooks";
import words from "#words/game/common";
import { isByTouch } from "../../browser/touch";
import type { Card, GameView, Move } from "../../protocol";
import { CardFace } from "../cards/Card";
import { cardName, isTrump, sortHand } from "../cards/cards";
import { whyBarred } from "./obligations";

interface Props {
  view: GameView;
  cards: Card[];
  label: string;
  picked?: Move;
  suggested?: Move;
  /** A card was lifted by a first tap, or tried though it is barred. */
  onPick: (card: Card) => void;
  onPlay: (card: Card) => void;
}

/** The nearest hand: one tab stop, with the arrow keys moving through it. */
export function Hand({ view, cards, label, picked, suggested, onPick, onPlay }: Props) {
  const sorted = sortHand(cards, view.trump);
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, sorted.length - 1);

  function choose(card: Card) {
    const lifts = isByTouch() && picked !== card;
    if (lifts || whyBarred(view, card)) onPick(card);
    else if (view.legal?.includes(card)) onPlay(card);
  }

  function step(event: KeyboardEvent) {
    // Not from `stop`: a take sorts the hand again, and moves the focused card without a word.
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    const steps = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 };
    const place = steps[event.key as keyof typeof steps];
    if (place === undefined || event.altKey) return;
    event.preventDefault();
    buttons[(place + sorted.length) % sorted.length]?.focus();
  }

  return (
    <div
      class="hand"
      role="toolbar"
      aria-label={label}
      style={{ "--count": sorted.length }}
      data-quick={picked ? true : undefined}
      onKeyDown={step}
    >
      {sorted.map((card, place) => {
        const barred = whyBarred(view, card);
        const legal = view.legal?.includes(card);
        const trump = isTrump(card, view.trump);
        return (
          <button
            key={`${view.hand} ${card}`}
            type="button"
            style={{ "--place": place }}
            tabIndex={place === stop ? 0 : -1}
            title={barred}
            aria-label={cardName(card) + (trump ? `, ${words.trump.toLowerCase()}` : "")}
            aria-disabled={!legal}
            data-card={card}
            data-legal={legal || undefined}
            data-barred={barred ? true : undefined}
            data-trump={trump || undefined}
            data-picked={card === picked || undefined}
            data-suggested={card === suggested || undefined}
            data-rest={place === stop || undefined}
            onFocus={() => setFocused(place)}
            onClick={() => choose(card)}
          >
            <CardFace card={card} />
          </button>
        );
      })}
    </div>
  );
}
