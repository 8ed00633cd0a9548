import { NamedCard } from "../art/NamedCard";
import { sidesOfHand } from "../game/lineup";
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
  const { names } = sidesOfHand(view);
  return (
    <div class="claimed">
      <p>{words.claims(isolate(names[claimant] ?? ""), tricks)}</p>
      <dl>
        {SEATS.map((steps) => seatAfter(claimant, steps)).map((seat) => (
          <div key={seat} data-seat={seat}>
            <dt>
              <bdi>{names[seat]}</bdi>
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
