import type { Trump } from "../../protocol";
import { isSuit, suitName } from "./cards";
import { SuitIcon } from "./Suit";

const initials = (name: string) => name.replace(/(\w)\w* ?/g, "$1").toUpperCase();

/** A trump's sign on paper, where its ink can be read. */
export function SuitChip({ suit }: { suit: Trump }) {
  return (
    <span class="suit-chip" role="img" aria-label={suitName(suit)}>
      {isSuit(suit) ? <SuitIcon suit={suit} /> : <abbr>{initials(suitName(suit))}</abbr>}
    </span>
  );
}
