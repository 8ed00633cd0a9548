/** A contract's score in lines, and in sentences. */

import auctionWords from "#words/contree/common";
import t from "#words/contree/scoring";
import words from "#words/game/common";
import lineWords from "#words/game/scoreLines";
import { isolate } from "../../locales/language";
import type { Result } from "../../protocol";
import type { Scored, ScoreLine } from "../shared/game";
import { CAPOT_BONUS, closingLines, credit, NONE } from "../shared/scoreLines";
import { otherTeam, teamOf } from "../shared/seats";
import { CAPOT } from "./offers";
import { contractName } from "./words";

const belotesOf = (result: Result) => result.belotes ?? credit(result.belote, 20);

/** What the winners take in place of anyone's points. A plain contract that is made has none. */
function prizeOf({ result, house }: Scored): { terms: number[]; name: string } | undefined {
  const { bid = 0, multiplier = 1, declarations: [first, second] = NONE } = result;
  if (house?.bid_only) return { terms: [bid], name: t.theBid };
  if (bid !== CAPOT && result.outcome === "made" && multiplier === 1) return undefined;
  const [terms, name] = bid === CAPOT ? [[500], t.theCapot] : [[160, bid], t.theCards];
  const declared = first + second;
  return declared ? { terms: [...terms, declared], name: name + t.declared } : { terms, name };
}

/** The lines that add up to the score before rounding, with the total if there is no prize. */
function earnings(scored: Scored): ScoreLine[] {
  const { result } = scored;
  const { winner = 0, multiplier = 1, capot, declarations = NONE } = result;
  const prize = prizeOf(scored);
  if (!prize) {
    const losers = otherTeam(winner);
    return [
      [t.contract, credit(winner, result.bid)],
      [
        lineWords.forfeited,
        capot === undefined ? undefined : credit(losers, -declarations[losers]),
      ],
    ];
  }
  const sum = prize.terms.join(" + ");
  const product = `${prize.terms.length > 1 ? `(${sum})` : sum} × ${multiplier}`;
  const formula = multiplier > 1 ? product : prize.terms.length > 1 ? sum : undefined;
  const points = multiplier * prize.terms.reduce((total, term) => total + term);
  return [
    [t.contract, credit(winner, points), { formula }],
    [t.beloteKept, belotesOf(result)],
  ];
}

export function scoreLines(scored: Scored): ScoreLine[] {
  const { result } = scored;
  const { score, totals = NONE } = result;
  return [
    [lineWords.cards, result.points],
    [lineWords.lastTrick, credit(result.last_trick, 10)],
    [words.outcomes.capot, credit(result.capot, CAPOT_BONUS)],
    [lineWords.declarations, result.declarations],
    ["Belote", belotesOf(result)],
    [lineWords.total, result.totals, { style: "subtotal" }],
    ...closingLines(prizeOf(scored) ? NONE : totals, earnings(scored), score),
  ];
}

function verdict({ result, house }: Scored): string {
  const { taker = 0, bid = 0, capot, totals = NONE, declarations = NONE } = result;
  const takers = teamOf(taker);
  if (capot !== undefined) return capot === takers ? t.allTricks : t.noTrick;
  if (bid === CAPOT) return t.missedCapot;
  const uncounted = house?.cards_only
    ? declarations[takers] + (belotesOf(result) ?? NONE)[takers]
    : 0;
  const counted = totals[takers] - uncounted;
  if (result.outcome === "inside" && counted >= bid)
    return t.outscored({ takers: totals[takers], defenders: totals[otherTeam(takers)] });
  const said =
    result.outcome === "made" ? t.reached({ points: counted }) : t.short({ points: counted });
  return uncounted ? `${said} ${t.cardsOnly}` : said;
}

function payment(scored: Scored): string {
  const { result } = scored;
  const { outcome, multiplier = 1, capot, declarations = NONE } = result;
  const prize = prizeOf(scored);
  if (!prize) {
    if (capot === undefined) return t.each;
    const paid = t.score({ side: t.takers, what: t.theirTotal });
    return declarations[otherTeam(capot)] ? `${paid} ${lineWords.lapse}` : paid;
  }
  const what = prize.name + (multiplier > 1 ? t.times({ multiplier }) : "");
  const paid = t.score({ side: outcome === "made" ? t.takers : t.defenders, what });
  return belotesOf(result) ? `${paid} ${t.belotes}` : paid;
}

export function explanation(scored: Scored): string {
  const { result, takerName, game } = scored;
  const { taker, trump, bid: points, multiplier = 1 } = result;
  if (taker === undefined || !trump || !points) return words.allPassed;
  const took = auctionWords.took({
    name: isolate(takerName),
    contract: contractName({ points, trump, multiplier }, game),
  });
  return [took, verdict(scored), payment(scored)].join(" ");
}
