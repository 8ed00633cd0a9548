/** The bots' bidding system, for their partner. A test puts each pictured hand to the bots. */

import words from "#words/contree/system";
import type { Terms } from "../../../games/shared/terms";
import { withValues } from "../../../locales/withValues";
import { Cards, keysOf, Points } from "../shared/figures";

/** The calls so far, a hand, and what it says. */
const HANDS: Record<keyof typeof words.hands, [calls: string, cards: string, says: string]> = {
  lowest: ["", "JH KH 7H TS 8S QC 9C 7D", "80H"],
  strong: ["", "JS 9S KS 7S AH 8H QC 7D", "110S"],
  raise: ["80H pass", "9H 8H AS 7S KC 8C QD 7D", "100H"],
  double: ["110D", "JD QD 8D AS 7S AH 8H 7C", "double"],
};

export function System({ terms }: { terms: Terms }) {
  const declarationsCount = terms.declarations && !terms.cards_only;
  const t = withValues(words, { ...terms, declarationsCount });
  const points = [t.open, t.lowest, t.raise];
  if (!terms.cards_only) points.push(declarationsCount ? t.declarations : t.belote);
  if (terms.special_trumps) points.push(t.special);
  points.push(t.once, t.double, t.redouble);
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
      <Points points={points} />
      {keysOf(HANDS).map(example)}
      <p>{t.levels}</p>
    </>
  );
}
