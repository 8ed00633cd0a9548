import type { Terms } from "../../../games/shared/terms";
import { strings } from "../../../locales/language";
import type { ByTeam } from "../../../protocol";
import { Cards, type Case, Guide, guideWords, Points, Scores } from "../shared/figures";
import {
  bonuses,
  HouseRules,
  MatchEnd,
  Playing,
  Questions,
  TheCards,
  Tips,
} from "../shared/sections";
import { english } from "./rulesEnglish";
import { french } from "./rulesFrench";

const t = strings(english, french);

function examples({ rounding, hold_litige }: Terms): [Case, ByTeam][] {
  const level = rounding ? 80 : 81;
  return [
    [{ points: 100 }, [100, rounding ? 60 : 62]],
    [{ points: 70 }, [0, rounding ? 160 : 162]],
    [{ points: 81 }, [hold_litige ? 0 : level, level]],
    [{ points: 252 }, [rounding ? 250 : 252, 0]],
  ];
}

export default function Rules({ terms }: { terms: Terms }) {
  const sections = {
    cards: <TheCards />,
    bidding: (
      <>
        <p>{t.deal}</p>
        <Points points={t.bidding} />
        <figure class="rules-figure felt">
          <figcaption>{t.take}</figcaption>
          <div class="rules-example">
            <Cards cards="8H" label={t.turned} />
            <Cards cards="JH 9H AS QC 7D" label={guideWords.yourHand} />
          </div>
        </figure>
      </>
    ),
    playing: <Playing terms={terms} />,
    ...bonuses(terms),
    scoring: (
      <>
        <p>{t.scoring(terms)}</p>
        <Points points={t.outcomes(terms)} />
        <MatchEnd terms={terms} />
        <Scores rows={examples(terms)} name={({ points }) => t.example(points)} />
      </>
    ),
    house: <HouseRules terms={terms} />,
    tips: <Tips first={t.tip} />,
    questions: <Questions terms={terms} last={t.question} />,
  };
  return <Guide intro={t.intro} sections={sections} />;
}
