/** Two rounds of passing or taking, over a card that is turned up. */
import { CardFace } from "../../art/Card";
import { isolate } from "../../language";
import type { Bid, GameView, Seat } from "../../protocol";
import { cardName, isSuit, suitName } from "../cards";
import type { Auction, BidsProps } from "../games";
import { SuitChip } from "../SuitChip";
import { seatAfter } from "../seats";
import { nameOf } from "../words";
import { t } from "./auctionWords";
import "./auction.css";

/** Nobody is skipped, so a bid's place tells who made it. */
const bidderOf = ({ dealer = 0 }: { dealer?: Seat }, place: number) => seatAfter(dealer, 1 + place);

const isFirstRound = ({ bids = [] }: GameView) => bids.filter((bid) => bid === "pass").length < 4;

function Turned({ view: { turned, hand } }: { view: GameView }) {
  if (!turned) return null;
  return (
    <div key={hand} class="turned">
      <span class="sr-only">
        {t.turned} {cardName(turned)}
      </span>
      <CardFace card={turned} />
    </div>
  );
}

function Bids({ legal, picked, suggested, onBid }: BidsProps) {
  const suits = legal.filter(isSuit);
  return (
    <div class="bids">
      {[...suits, "pass" as const].map((bid) => (
        <button
          key={bid}
          type="button"
          class={bid === "pass" ? "button large" : "button large primary"}
          aria-label={bid === "pass" ? t.pass : t.takeIn(suitName(bid))}
          data-bid={bid}
          data-picked={bid === picked || undefined}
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

/** A pass shows until its seat bids again, and the take until the first card is down. */
function LastBid({ view, seat }: { view: GameView; seat: Seat }) {
  const said = (view.bids ?? []).filter((_, place) => bidderOf(view, place) === seat);
  const bid: Bid | undefined = said[said.length - 1];
  if (bid === "pass" && view.phase === "bidding" && view.turn !== seat) {
    return <span class="bubble">{said.length > 1 ? t.passAgain : t.saidPass}</span>;
  }
  if (!bid || !isSuit(bid) || view.trick || view.tricks) return null;
  return (
    <span class="bubble">
      {t.saidTake} <SuitChip suit={bid} />
    </span>
  );
}

export const auction: Auction = {
  Centre: Turned,
  Bids,
  LastBid,
  stage: (view) => t.rounds[isFirstRound(view) ? "first" : "second"],
  question: (view) => (isFirstRound(view) ? t.firstRound : t.secondRound),
  tapAgain: (bid) => (isSuit(bid) ? t.tapAgain(suitName(bid)) : ""),
  dealt: (view) => view.turned && t.deals(nameOf(view, view.dealer ?? 0), cardName(view.turned)),
  told: (view) =>
    (view.bids ?? []).map((bid, place) => {
      const name = nameOf(view, bidderOf(view, place));
      return isSuit(bid)
        ? { key: `take ${bid}`, text: t.takes(name, suitName(bid)), sound: "deal" }
        : { key: `bid ${place}`, text: t.passes(name) };
    }),
  howToBid: () => t.bidsAbove,
  advised: (bid) => (isSuit(bid) ? t.adviseTake(suitName(bid)) : t.advisePass),
  timedOut: (bid) => (isSuit(bid) ? t.clockTook(suitName(bid)) : t.clockPassed),
  takerIn(record) {
    const take = record.moves.findIndex((move) => move !== "pass");
    return take < 0 ? undefined : bidderOf(record, take);
  },
  recap({ names, dealer, turned, trump }, taker) {
    const then = trump ? t.took(isolate(taker), suitName(trump)) : t.allPassed;
    return turned ? `${t.dealt(isolate(names[dealer]), turned)} ${then}` : then;
  },
};
