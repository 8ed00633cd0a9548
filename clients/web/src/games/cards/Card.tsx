import "./art.css";
import type { Card, Suit } from "../../protocol";
import { Court } from "./Court";
import { rankIndex, rankOf, suitOf } from "./cards";
import { Pip } from "./Suit";
import { INDEX_STROKES } from "./shapes";

/** The heights of the pips in the two side columns, and in the middle one. */
const PIP_ROWS: Record<string, [sides: number[], middle: number[]]> = {
  7: [[23, 70, 117], [46.5]],
  8: [
    [23, 70, 117],
    [46.5, 93.5],
  ],
  9: [[22, 54, 86, 118], [70]],
  T: [
    [22, 54, 86, 118],
    [38, 102],
  ],
};

function Pips({ rank, suit }: { rank: string; suit: Suit }) {
  const [sides = [], middle = []] = PIP_ROWS[rank] ?? [];
  const column = (x: number, rows: number[]) =>
    rows.map((y) => (
      <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={17} upsideDown={y > 70} />
    ));
  return (
    <>
      {/* The panel keeps the corner's sign from being counted as a pip. */}
      <rect class="card-panel" x="27" y="9" width="46" height="122" rx="5" />
      {[...column(38, sides), ...column(50, middle), ...column(62, sides)]}
    </>
  );
}

function Ace({ suit }: { suit: Suit }) {
  return (
    <>
      <g fill="none" stroke="#d9a636" stroke-linecap="round">
        <circle cx="50" cy="70" r="26" stroke-width=".8" />
        <circle cx="50" cy="70" r="29" stroke-width="1.8" stroke-dasharray="0 1" pathLength={40} />
        <path
          d="M50 36c-4-4-2-8 0-12 2 4 4 8 0 12q-7 1-10-5 7-1 10 5 3-6 10-5-3 6-10 5M50 104c-4 4-2 8 0 12 2-4 4-8 0-12q-7-1-10 5 7 1 10-5 3 6 10 5-3-6-10-5"
          fill="#eab543"
          stroke-width=".5"
        />
      </g>
      <Pip suit={suit} x={50} y={suit === "H" ? 72 : 69.5} size={36} />
    </>
  );
}

function Blank() {
  return <rect class="card-paper" x=".5" y=".5" width="99" height="139" rx="8" />;
}

/** A card such as `TH`, as wide as its parent. It is decoration: the parent names the card. */
export function CardFace({ card }: { card: Card }) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const letter = rankIndex(rank);
  const corner = (
    <>
      <g class="card-rank">
        <path class="card-index" d={INDEX_STROKES[letter]} transform="translate(6.5 8.5)" />
      </g>
      <g class="card-sign">
        <Pip suit={suit} x={14.5} y={48} size={20} />
      </g>
    </>
  );
  return (
    <svg
      class={`card-art ink-${suit}`}
      viewBox="0 0 100 140"
      aria-hidden="true"
      data-index={letter}
    >
      <Blank />
      <g class="card-picture">
        {rank === "A" && <Ace suit={suit} />}
        {rank in PIP_ROWS && <Pips rank={rank} suit={suit} />}
        {"KQJ".includes(rank) && <Court rank={rank} suit={suit} />}
        <g transform="rotate(180 50 70)">{corner}</g>
      </g>
      <g class="card-emblem">
        <Pip suit={suit} x={68} y={107} size={48} />
      </g>
      {corner}
    </svg>
  );
}

/** Small lozenges in staggered rows, as one path: a pattern would need an id on the page. */
const LATTICE = Array.from({ length: 15 }, (_, row) =>
  Array.from(
    { length: 6 - (row % 2) },
    (_, place) => `M${20 + 12 * place + 6 * (row % 2)} ${12.5 + 7.5 * row}l3.6 5-3.6 5-3.6-5Z`,
  ).join(""),
).join("");

/** The back of a card, the same either way up. */
export function CardBack() {
  return (
    <svg class="card-art" viewBox="0 0 100 140" aria-hidden="true">
      <Blank />
      <rect x="5" y="5" width="90" height="130" rx="4.5" fill="#8f2433" />
      <path d={LATTICE} fill="#b03a47" />
      <g fill="#8f2433" stroke="#eab543">
        <rect x="9.5" y="9.5" width="81" height="121" rx="2" fill="none" />
        <path d="M50 32Q60 56 80 70 60 84 50 108 40 84 20 70 40 56 50 32Z" stroke-width="1.5" />
      </g>
      <g fill="#eab543">
        <Pip suit="H" x={50} y={58.5} size={15} />
        <Pip suit="H" x={50} y={81.5} size={15} upsideDown />
        <Pip suit="D" x={36} y={70} size={10} />
        <Pip suit="D" x={64} y={70} size={10} />
      </g>
    </svg>
  );
}
