import "./art.css";
import type { Suit } from "../../protocol";
import { SUIT_SHAPES } from "./shapes";

/** A suit's sign, as high as the text around it. It is decoration: name the suit in words too. */
export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg class={`suit-icon ink-${suit}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  upsideDown?: boolean;
}

/** A suit's sign inside a larger drawing. */
export function Pip({ suit, x, y, size, upsideDown }: PipProps) {
  const scale = (upsideDown ? -size : size) / 20;
  return <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y})scale(${scale})`} />;
}
