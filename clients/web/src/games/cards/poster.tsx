/** The pictures in public/, as a page that tools/pictures.py photographs. Not part of the site. */
import { render } from "preact";
import { CardFace } from "./Card";
import { Logo } from "./Logo";
import "../../ui/styles/base.css";
import "./poster.css";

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
