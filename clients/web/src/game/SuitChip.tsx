import { SuitIcon } from "../art/Suit";
import { suitName } from "../cards";
import type { Suit } from "../protocol";

/** A suit's sign on paper, where its ink can be read. */
export function SuitChip({ suit }: { suit: Suit }) {
  return (
    <span class="suit-chip" role="img" aria-label={suitName(suit)}>
      <SuitIcon suit={suit} />
    </span>
  );
}
