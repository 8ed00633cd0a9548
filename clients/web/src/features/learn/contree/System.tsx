/** The bots' bidding system, for their partner. A test puts each pictured hand to the bots. */

import { doubleStems } from "../../../games/contree/doubleStems";
import type { Terms } from "../../../games/shared/terms";
import { strings } from "../../../locales/language";
import { Cards, keysOf, Points } from "../shared/figures";
import { english } from "./systemEnglish";
import { french } from "./systemFrench";

const wordsOf = ({ game }: Terms) => strings(english, french(doubleStems(game)));

/** The calls so far, a hand, and what it says. */
const HANDS: Record<keyof typeof english.hands, [calls: string, cards: string, says: string]> = {
  lowest: ["", "JH KH 7H TS 8S QC 9C 7D", "80H"],
  strong: ["", "JS 9S KS 7S AH 8H QC 7D", "110S"],
  raise: ["80H pass", "9H 8H AS 7S KC 8C QD 7D", "100H"],
  double: ["110D", "JD QD 8D AS 7S AH 8H 7C", "double"],
};

export function System({ terms }: { terms: Terms }) {
  const t = wordsOf(terms);
  const helps = terms.declarations && !terms.cards_only;
  const example = (name: keyof typeof HANDS) => {
    const [calls, cards, says] = HANDS[name];
    return (
      <figure key={name} class="rules-figure rules-hand felt" data-calls={calls} data-says={says}>
        <figcaption>{t.hands[name]}</figcaption>
        <Cards cards={cards} />
      </figure>
    );
  };
  return (
    <>
      <p>{t.intro}</p>
      <Points points={t.points(terms, helps).filter((point) => !!point)} />
      {keysOf(HANDS).map(example)}
      <p>{t.levels}</p>
    </>
  );
}
