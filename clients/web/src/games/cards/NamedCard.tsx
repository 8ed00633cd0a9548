import type { Card } from "../../protocol";
import { CardFace } from "./Card";
import { cardName } from "./cards";

/** A card that is only shown, with its name for screen readers. */
export function NamedCard({ card }: { card: Card }) {
  return (
    <span class="named-card" role="img" aria-label={cardName(card)}>
      <CardFace card={card} />
    </span>
  );
}
