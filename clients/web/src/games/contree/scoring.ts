/** A contract's score in lines, and in sentences. */
import { isolate, strings } from "../../locales/language";
import type { Result } from "../../protocol";
import type { Scored, ScoreLine } from "../games";
import { CAPOT_BONUS, closingLines, credit, lineWords, NONE } from "../shared/scoreLines";
import { otherTeam, teamOf } from "../shared/seats";
import { words } from "../shared/words";
import { CAPOT } from "./offers";
import { t as auctionWords, contractName } from "./words";

const t = strings(
  {
    contract: "Contract",
    beloteKept: "Belote kept",
    allTricks: "The takers won all eight tricks, which makes any contract.",
    noTrick: "The takers won no trick.",
    missedCapot: "The takers did not win every trick.",
    reached: (points: number) => `The takers have ${points}, which is enough.`,
    short: (points: number) => `The takers have only ${points}.`,
    outscored: (takers: number, defenders: number) =>
      `The takers reach their bid, but with ${takers} to ${defenders} they do not lead.`,
    cardsOnly: "Belote and declarations do not count towards the bid.",
    each: "Each team scores its total, and the takers add their bid.",
    takers: "The takers",
    defenders: "The defenders",
    score: (side: string, what: string) => `${side} score ${what}.`,
    theBid: "the bid",
    theCapot: "500 for the capot",
    theCards: "160 plus the bid",
    theirTotal: "their total plus the bid",
    declared: " plus the declarations",
    times: (multiplier: number) => `, times ${multiplier}`,
    belotes: "A belote is never lost or multiplied.",
  },
  {
    contract: "Contrat",
    beloteKept: "Belote gardée",
    allTricks: "Les preneurs ont fait les huit plis, ce qui remplit tout contrat.",
    noTrick: "Les preneurs n’ont fait aucun pli.",
    missedCapot: "Les preneurs n’ont pas fait tous les plis.",
    reached: (points) => `Les preneurs ont ${points}, ce qui suffit.`,
    short: (points) => `Les preneurs n’ont que ${points}.`,
    outscored: (takers, defenders) =>
      `Les preneurs atteignent leur enchère, mais à ${takers} contre ${defenders} ils ne mènent pas.`,
    cardsOnly: "La belote et les annonces ne comptent pas pour le contrat.",
    each: "Chaque équipe marque son total, et les preneurs y ajoutent leur enchère.",
    takers: "Les preneurs",
    defenders: "Les défenseurs",
    score: (side, what) => `${side} marquent ${what}.`,
    theBid: "l’enchère",
    theCapot: "500 pour le capot",
    theCards: "160 plus l’enchère",
    theirTotal: "leur total plus l’enchère",
    declared: " plus les annonces",
    times: (multiplier) => `, fois ${multiplier}`,
    belotes: "La belote est imprenable, et n’est jamais multipliée.",
  },
);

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
    [t.contract, credit(winner, points), { formula: formula }],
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
    return t.outscored(totals[takers], totals[otherTeam(takers)]);
  const said = result.outcome === "made" ? t.reached(counted) : t.short(counted);
  return uncounted ? `${said} ${t.cardsOnly}` : said;
}

function payment(scored: Scored): string {
  const { result } = scored;
  const { outcome, multiplier = 1, capot, declarations = NONE } = result;
  const prize = prizeOf(scored);
  if (!prize) {
    if (capot === undefined) return t.each;
    const paid = t.score(t.takers, t.theirTotal);
    return declarations[otherTeam(capot)] ? `${paid} ${lineWords.lapse}` : paid;
  }
  const what = prize.name + (multiplier > 1 ? t.times(multiplier) : "");
  const paid = t.score(outcome === "made" ? t.takers : t.defenders, what);
  return belotesOf(result) ? `${paid} ${t.belotes}` : paid;
}

export function explanation(scored: Scored): string {
  const { result, takerName, game } = scored;
  const { taker, trump, bid: points, multiplier = 1 } = result;
  if (taker === undefined || !trump || !points) return words.allPassed;
  const took = auctionWords.took(
    isolate(takerName),
    contractName({ points, trump, multiplier }, game),
  );
  return [took, verdict(scored), payment(scored)].join(" ");
}
