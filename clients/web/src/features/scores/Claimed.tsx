import words from "#words/game/common";
import { NamedCard } from "../../games/cards/NamedCard";
import { finisherAt } from "../../games/shared/makers";
import { playedBy } from "../../games/shared/played";
import { SEATS, seatAfter } from "../../games/shared/seats";
import { isolate } from "../../locales/language";
import type { View } from "../../protocol";
import "./claimed.css";

/** The cards that each player had left when the hand was claimed, the claimant's first. */
export function Claimed({ view }: { view: View }) {
  if (!view.claimed) return null;
  const { seat: claimant, tricks } = view.claimed;
  return (
    <div class="claimed">
      <p>{words.claims({ name: isolate(finisherAt(view, claimant)), tricks })}</p>
      <dl>
        {SEATS.map((steps) => seatAfter(claimant, steps)).map((seat) => (
          <div key={seat} data-seat={seat}>
            <dt>
              <bdi>{finisherAt(view, seat)}</bdi>
            </dt>
            <dd>
              {playedBy(view, seat)
                .slice(-tricks)
                .map((card) => (
                  <NamedCard key={card} card={card} />
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
