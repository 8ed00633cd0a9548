import type { JSX } from "preact";
import type { Suit } from "../../protocol";
import { dot, figure, GOLD, INK, type Layer, ROSE, WHITE } from "./courtFigures";
import { Pip } from "./Suit";

function draw(layers: Layer[]): JSX.Element[] {
  return layers.map(([path, fill = "none"]) => <path key={path} d={path} style={{ fill }} />);
}

function Features({ rank }: { rank: string }) {
  return (
    <>
      <path
        d={dot(-6.3, 36, 2.2) + dot(6.3, 36, 2.2)}
        fill="#f3a999"
        stroke="none"
        opacity={rank === "K" ? 0 : 0.7}
      />
      <path d={dot(-4.3, 31.5, 1.25) + dot(4.3, 31.5, 1.25)} fill={INK} stroke="none" />
      <path d="M-7 29q2.5-1.8 5-.4M7 29q-2.5-1.8-5-.4M.3 32l1 3.6h-2" fill="none" />
      {rank === "Q" && <path d="M-3 39q2-1.5 3-.5 1-1 3 .5-3 3.5-6 0Z" fill={ROSE} stroke="none" />}
      {rank === "J" && <path d="M-3 38.8q3 2.2 6 0" fill="none" />}
    </>
  );
}

/** A double-headed king, queen or jack, for a card of 100 by 140. */
export function Court({ rank, suit }: { rank: string; suit: Suit }) {
  const half = (turn: number) => (
    <g transform={`rotate(${turn} 50 70)translate(56)`}>
      {draw(figure(rank, suit))}
      <Features rank={rank} />
    </g>
  );
  return (
    <>
      <path
        class="card-panel"
        d="M32 5h58q5 0 5 5v64q0 5-5 5H78q-5 0-5 5v46q0 5-5 5H10q-5 0-5-5V66q0-5 5-5h12q5 0 5-5V10q0-5 5-5Z"
      />
      <g stroke={INK} stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">
        {half(0)}
        {half(180)}
        {draw([
          ["M21 67.5h58a2.5 2.5 0 0 1 0 5H21a2.5 2.5 0 0 1 0-5Z", GOLD],
          [dot(50, 70, 6.5), WHITE],
        ])}
      </g>
      <Pip suit={suit} x={50} y={70} size={8} />
    </>
  );
}
