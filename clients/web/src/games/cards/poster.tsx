/** The pictures in public/, as a page that tools/pictures.py photographs. Not part of the site. */
import { render } from "preact";
import { CardFace } from "./Card";
import { Pip } from "./Suit";
import "../../ui/styles/base.css";
import "./poster.css";

/** Two cards for the king and queen of trump, the pair that calls "Belote" and "Rebelote". */
function Logo() {
  const card = { x: 15, y: 9, width: 34, height: 47, rx: 5 };
  return (
    <svg class="logo-art" viewBox="0 0 64 64" aria-hidden="true">
      <rect {...card} fill="#eab543" transform="rotate(-15 32 68)translate(1 1)" />
      <g transform="rotate(10 32 68)">
        <rect {...card} fill="#fffdf7" stroke="#2a2438" stroke-opacity=".25" />
        <path d="M24 24l-2-9 6 4 4-6 4 6 6-4-2 9Z" fill="#d9a02a" />
        <g fill="#c41f30">
          <Pip suit="H" x={32} y={39} size={23} />
        </g>
      </g>
    </svg>
  );
}

render(
  <>
    <div id="icon">
      <Logo />
    </div>
    <div id="preview">
      <h1>Rebelote</h1>
      <p>La belote entre amis · Belote with friends</p>
      {(["AS", "9H", "JH", "QH", "KH"] as const).map((card, place) => (
        <figure key={card} style={{ rotate: `${(place - 2) * 9}deg` }}>
          <CardFace card={card} />
        </figure>
      ))}
    </div>
  </>,
  document.body,
);
