import { SuitIcon } from "../art/Suit";
import type { Suit } from "../protocol";
import { suitName } from "./cards";

/** A suit's sign on paper, where its ink can be read. */
export function SuitChip({ suit }: { suit: Suit }) {
  return (
    <span class="suit-chip" role="img" aria-label={suitName(suit)}>
      <SuitIcon suit={suit} />
    </span>
  );
}
