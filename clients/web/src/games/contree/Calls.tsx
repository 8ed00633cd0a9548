/** What has been said in an auction. */
import t from "#words/contree/common";
import type { Bid, GameName, GameView, Seat } from "../../protocol";
import { SuitChip } from "../cards/SuitChip";
import type { CallsProps } from "../shared/game";
import { callsOf } from "../shared/makers";
import { offerOf } from "./offers";
import { pointsName, wordsFor } from "./words";
import "./calls.css";

function Said({ bid, game }: { bid: Bid; game?: GameName }) {
  const offer = offerOf(bid);
  if (!offer) return wordsFor(bid, game).said;
  return (
    <>
      {pointsName(offer.points)} <SuitChip suit={offer.trump} />
    </>
  );
}

export function Calls({ game, calls }: CallsProps) {
  return (
    <ol class="calls plain-list" aria-label={t.auction}>
      {calls.map(({ bid, by }, place) => (
        <li key={place} data-call={bid}>
          <bdi>{by}</bdi>{" "}
          <b>
            <Said bid={bid} game={game} />
          </b>
        </li>
      ))}
    </ol>
  );
}

export function Centre({ view }: { view: GameView }) {
  return (
    <div class="calls-so-far" tabIndex={view.bids ? 0 : undefined}>
      <Calls game={view.game} calls={callsOf(view)} />
    </div>
  );
}

/** A seat's last word shows until it is to speak again. */
export function LastBid({ view, seat }: { view: GameView; seat: Seat }) {
  const call = callsOf(view)
    .filter((each) => each.seat === seat)
    .pop();
  if (!call || view.phase !== "bidding" || view.turn === seat) return null;
  return (
    <span class="bubble">
      <Said bid={call.bid} game={view.game} />
    </span>
  );
}
