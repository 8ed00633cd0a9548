import { strings } from "../language";
import type { Bid, Card, GameView, Move } from "../protocol";
import { isCard, suitName } from "./cards";
import { whyBarred } from "./obligations";
import { SuitChip } from "./SuitChip";
import { nameOf, words } from "./words";

const t = strings(
  {
    toBid: (name: string) => `${name} to bid`,
    toPlay: (name: string) => `${name} to play`,
    firstRound: "Do you take?",
    secondRound: "Another suit?",
    lead: "Lead any card.",
    play: "Play any card.",
    tapAgain: "Tap the card again to play it.",
    pass: "Pass",
    take: "Take",
    takeIn: (suit: string) => `Take ${suit}`,
  },
  {
    toBid: (name) => `À ${name} de parler`,
    toPlay: (name) => `À ${name} de jouer`,
    firstRound: "Vous prenez ?",
    secondRound: "Une autre couleur ?",
    lead: "Entamez avec la carte de votre choix.",
    play: "Jouez la carte de votre choix.",
    tapAgain: "Touchez encore la carte pour la jouer.",
    pass: "Passer",
    take: "Prendre",
    takeIn: (suit) => `Prendre à ${suit}`,
  },
);

function instruction(view: GameView, picked?: Card): string {
  if (view.phase === "bidding") return (view.bids?.length ?? 0) < 4 ? t.firstRound : t.secondRound;
  if (picked) return whyBarred(view, picked) ?? t.tapAgain;
  return whyBarred(view) ?? (view.trick ? t.play : t.lead);
}

/** Whose turn it is and, on the viewer's, what is asked of them. */
export function Prompt({ view, picked, note }: { view: GameView; picked?: Card; note?: string }) {
  const waiting = view.phase === "bidding" ? t.toBid : t.toPlay;
  return (
    <p class="prompt">
      {view.legal ? (
        <span class="mine">
          {note && picked ? note : <b>{words.yourTurn}.</b>}{" "}
          {(!picked && note) || instruction(view, picked)}
        </span>
      ) : (
        view.turn !== undefined && <span>{waiting(nameOf(view, view.turn))}</span>
      )}
      <span class="sr-only" role="status">
        {view.legal && picked && instruction(view, picked)}
      </span>
    </p>
  );
}

interface BidsProps {
  legal: Move[];
  suggested?: Move;
  onBid: (bid: Bid) => void;
}

export function Bids({ legal, suggested, onBid }: BidsProps) {
  const suits = legal.filter((move): move is Bid => move !== "pass" && !isCard(move));
  return (
    <div class="bids">
      {[...suits, "pass" as const].map((bid) => (
        <button
          key={bid}
          type="button"
          class={bid === "pass" ? "button large" : "button large primary"}
          aria-label={bid === "pass" ? t.pass : t.takeIn(suitName(bid))}
          data-bid={bid}
          data-suggested={bid === suggested || undefined}
          onClick={() => onBid(bid)}
        >
          {bid === "pass" ? t.pass : suits.length === 1 && t.take}
          {bid !== "pass" && <SuitChip suit={bid} />}
        </button>
      ))}
    </div>
  );
}
