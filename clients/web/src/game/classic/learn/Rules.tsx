import type { ComponentChildren } from "preact";
import { NamedCard } from "../../../art/NamedCard";
import { strings } from "../../../language";
import type { Card } from "../../../protocol";
import { english } from "./rulesEnglish";
import { french } from "./rulesFrench";
import "./rules.css";

const t = strings(english, french);

type Topic = keyof typeof t.titles;

/** Hearts are trump: the trick so far, a hand, and which of its cards may be played. */
const DUTIES: Record<keyof typeof t.duties, [trick: string, hand: string, legal: string]> = {
  follow: ["KS", "JH AS 8S TD", "AS 8S"],
  trump: ["AC", "KH 7H AS 9D", "KH 7H"],
  overtrump: ["TH", "9H QH 8H AD", "9H"],
  undertrump: ["KD AD 9H", "8H AS TC 7C", "8H"],
  partner: ["AC 8C", "QH TS 7S 9D", "QH TS 7S 9D"],
};

const COMBINATIONS: Record<keyof typeof t.combinations, string> = {
  belote: "KH QH",
  tierce: "7S 8S 9S",
  quarte: "9D TD JD QD",
  quinte: "TC JC QC KC AC",
  jacks: "JS JH JC JD",
  nines: "9S 9H 9C 9D",
  aces: "AS AH AC AD",
};

const cardsOf = (written: string) => written.split(" ") as Card[];
const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

function Cards({ cards, legal, label }: { cards: string; legal?: string; label?: string }) {
  return (
    <div>
      {label && <p class="rules-label">{label}</p>}
      <ul class="rules-cards plain-list">
        {cardsOf(cards).map((card) => (
          <li key={card} data-example={card} data-allowed={legal?.includes(card)}>
            <NamedCard card={card} />
            {legal && <span class="sr-only">{legal.includes(card) ? t.allowed : t.barred}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Order({ caption, cards, points }: { caption: string; cards: string; points: number[] }) {
  return (
    <figure class="rules-figure felt">
      <figcaption>{caption}</figcaption>
      <ol class="rules-order plain-list">
        {cardsOf(cards).map((card, place) => (
          <li key={card} data-example={card}>
            <NamedCard card={card} />
            <b>{points[place]}</b>
            <span class="sr-only">{t.points}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Duty({ name }: { name: keyof typeof DUTIES }) {
  const [trick, hand, legal] = DUTIES[name];
  const [lead, rest] = t.duties[name];
  return (
    <figure class="rules-figure rules-duty felt">
      <figcaption>
        <b>{lead}</b> {rest}
      </figcaption>
      <div class="rules-example">
        <Cards cards={trick} label={t.trick} />
        <Cards cards={hand} legal={legal} label={t.yourHand} />
      </div>
    </figure>
  );
}

function Combination({ name }: { name: keyof typeof COMBINATIONS }) {
  return (
    <figure class="rules-figure felt">
      <Cards cards={COMBINATIONS[name]} />
      <figcaption>{t.combinations[name]}</figcaption>
    </figure>
  );
}

function Points({ points }: { points: [string, string][] }) {
  return (
    <ul class="rules-points">
      {points.map(([lead, rest]) => (
        <li key={lead}>
          <b>{lead}</b> {rest}
        </li>
      ))}
    </ul>
  );
}

function Section({ topic, children }: { topic: Topic; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2 id={`rules-${topic}`} tabIndex={-1}>
        {t.titles[topic]}
      </h2>
      {children}
    </section>
  );
}

/** Not a link: at a table, the part of the address after `#` is read as a seat's key. */
function jumpTo(topic: Topic): void {
  const heading = document.getElementById(`rules-${topic}`);
  heading?.scrollIntoView();
  heading?.focus();
}

/** The rules, for a page or a dialog. The caller supplies the title. */
export default function Rules() {
  return (
    <div class="rules">
      <p class="rules-intro">{t.intro}</p>
      <nav class="row" aria-label={t.contents}>
        {keysOf(t.titles).map((topic) => (
          <button key={topic} type="button" class="button small" onClick={() => jumpTo(topic)}>
            {t.titles[topic]}
          </button>
        ))}
      </nav>
      <Section topic="cards">
        <p>{t.cards}</p>
        <Order
          caption={t.trumpOrder}
          cards="JH 9H AH TH KH QH 8H 7H"
          points={[20, 14, 11, 10, 4, 3, 0, 0]}
        />
        <Order
          caption={t.plainOrder}
          cards="AS TS KS QS JS 9S 8S 7S"
          points={[11, 10, 4, 3, 2, 0, 0, 0]}
        />
        <p>{t.total}</p>
      </Section>
      <Section topic="bidding">
        <p>{t.deal}</p>
        <Points points={t.bidding} />
        <figure class="rules-figure felt">
          <figcaption>{t.take}</figcaption>
          <div class="rules-example">
            <Cards cards="8H" label={t.turned} />
            <Cards cards="JH 9H AS QC 7D" label={t.yourHand} />
          </div>
        </figure>
      </Section>
      <Section topic="playing">
        <p>{t.playing}</p>
        {keysOf(DUTIES).map((name) => (
          <Duty key={name} name={name} />
        ))}
      </Section>
      <Section topic="bonuses">
        <p>{t.belote}</p>
        <p>{t.declarations}</p>
        <div class="rules-combinations">
          {keysOf(COMBINATIONS).map((name) => (
            <Combination key={name} name={name} />
          ))}
        </div>
        <p>{t.best}</p>
      </Section>
      <Section topic="scoring">
        <p>{t.scoring}</p>
        <Points points={t.outcomes} />
        <p>{t.match}</p>
      </Section>
      <Section topic="house">
        <p>{t.house}</p>
        <Points points={t.houseRules} />
      </Section>
      <Section topic="tips">
        <Points points={t.tips} />
      </Section>
      <Section topic="questions">
        {t.questions.map(([question, answer]) => (
          <details key={question} class="rules-question">
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </Section>
    </div>
  );
}
