import { NamedCard } from "../art/NamedCard";
import { finisherAt } from "../game/makers";
import { playedBy } from "../game/played";
import { SEATS, seatAfter } from "../game/seats";
import { words } from "../game/words";
import { isolate } from "../language";
import type { View } from "../protocol";
import "./claimed.css";

/** The cards that each player had left when the hand was claimed, the claimant's first. */
export function Claimed({ view }: { view: View }) {
  if (!view.claimed) return null;
  const { seat: claimant, tricks } = view.claimed;
  return (
    <div class="claimed">
      <p>{words.claims(isolate(finisherAt(view, claimant)), tricks)}</p>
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
