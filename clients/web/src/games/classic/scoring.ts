/** A hand's score in lines, and in sentences. */

import auctionWords from "#words/classic/auction";
import t from "#words/classic/scoring";
import words from "#words/game/common";
import lineWords from "#words/game/scoreLines";
import { isolate } from "../../locales/language";
import type { ByTeam, Result } from "../../protocol";
import { suitName } from "../cards/cards";
import type { Scored, ScoreLine } from "../shared/game";
import { CAPOT_BONUS, closingLines, credit, NONE } from "../shared/scoreLines";
import { otherTeam, teamOf } from "../shared/seats";
import { pairName } from "../shared/words";

function fateOfCarry({ result: { carry, collected }, last }: Scored): string | undefined {
  if (collected) return t.collects({ carry: collected });
  if (!carry) return undefined;
  if (last === undefined) return t.mayBeHeld({ carry });
  return last ? t.dropped({ carry }) : t.held({ carry });
}

/** Those of a team that won no trick. */
function fateOfDeclarations({ taker = 0, winner = 0, declarations = NONE }: Result) {
  if (!declarations[otherTeam(winner)]) return undefined;
  return winner === teamOf(taker) ? lineWords.lapse : t.takersDeclarations;
}

export function explanation(props: Scored): string {
  const { result, names, takerName, house } = props;
  const { outcome, taker, trump, totals } = result;
  if (outcome === "passed" || taker === undefined || !trump || !totals) return words.allPassed;
  const [takers, defenders] = [totals[teamOf(taker)], totals[otherTeam(teamOf(taker))]];
  const verdict = {
    made: t.made({ takers, defenders }),
    inside: t.inside({ takers, defenders }),
    litige:
      house?.hold_litige === false ? t.litigeShared({ each: takers }) : t.litige({ each: takers }),
    capot: t.capot({ pair: pairName(result.winner ?? 0, names) }),
  }[outcome];
  const kept = outcome !== "made" && result.belote !== undefined && result.belote !== result.winner;
  const took = auctionWords.took({ name: isolate(takerName), suit: suitName(trump) });
  const notes = [
    outcome === "inside" && result.declarations && t.declarationsToo,
    outcome === "capot" && fateOfDeclarations(result),
    fateOfCarry(props),
    kept && t.beloteKept,
    house?.rounding && t.rounded,
  ];
  return [took, verdict, ...notes].filter(Boolean).join(" ");
}

/** What the outcome does to the totals. */
function consequences({ result, house }: Scored): ScoreLine[] {
  const { outcome, taker = 0, winner, totals = NONE, declarations = NONE } = result;
  const [takers, defenders] = [teamOf(taker), otherTeam(teamOf(taker))];
  const atStake = totals[takers] - (result.belote === takers ? 20 : 0);
  const handedOver = (points: number): ScoreLine => [
    t.handedOver,
    credit(defenders, points)?.map((each) => each || -points) as ByTeam | undefined,
  ];
  if (outcome === "inside") return [handedOver(atStake)];
  if (outcome === "litige" && house?.hold_litige !== false)
    return [[t.heldOver, credit(takers, -atStake)]];
  if (outcome !== "capot") return [];
  return [
    [words.outcomes.capot, credit(winner, CAPOT_BONUS)],
    winner === takers
      ? [lineWords.forfeited, credit(defenders, -declarations[defenders])]
      : handedOver(atStake),
  ];
}

export function scoreLines(scored: Scored): ScoreLine[] {
  const { result } = scored;
  const collected: ScoreLine = [t.collected, credit(result.winner, result.collected)];
  return [
    [lineWords.cards, result.points],
    [lineWords.lastTrick, credit(result.last_trick, 10)],
    [lineWords.declarations, result.declarations],
    ["Belote", credit(result.belote, 20)],
    [lineWords.total, result.totals, { style: "subtotal" }],
    ...closingLines(result.totals ?? NONE, [...consequences(scored), collected], result.score),
  ];
}
