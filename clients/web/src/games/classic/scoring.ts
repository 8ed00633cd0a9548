/** A hand's score in lines, and in sentences. */
import { isolate, strings } from "../../locales/language";
import type { ByTeam, Result } from "../../protocol";
import type { Scored, ScoreLine } from "../games";
import { suitName } from "../shared/cards";
import { CAPOT_BONUS, closingLines, credit, lineWords, NONE } from "../shared/scoreLines";
import { otherTeam, teamOf } from "../shared/seats";
import { pairName, words } from "../shared/words";
import { t as auctionWords } from "./auctionWords";

const t = strings(
  {
    collected: "Litige collected",
    handedOver: "To the defenders",
    heldOver: "In litige",
    made: (takers: number, defenders: number) =>
      `The takers lead by ${takers} to ${defenders}: each team scores its total.`,
    inside: (takers: number, defenders: number) =>
      `The takers fall short, ${takers} to ${defenders}: the defenders score all 162 points.`,
    declarationsToo: "The declarations go to them too.",
    takersDeclarations: "With no trick, the takers give up their declarations to the defenders.",
    litige: (each: number) => `A tie at ${each}: the defenders score their total.`,
    litigeShared: (each: number) => `A tie at ${each}: each team scores its total.`,
    held: (carry: number) => `${carry} points are held over for the winners of the next hand.`,
    mayBeHeld: (carry: number) => `If the match goes on, ${carry} points are held over.`,
    dropped: (carry: number) =>
      `The match is over, so the ${carry} points in dispute go to nobody.`,
    collects: (carry: number) => `The ${carry} points held over go to this hand’s winners.`,
    capot: (pair: string) => `${pair} won all eight tricks, which is worth 252 instead of 162.`,
    beloteKept: "A belote is never lost.",
    rounded: "Scores are rounded to tens.",
  },
  {
    collected: "Litige encaissé",
    handedOver: "À la défense",
    heldOver: "En litige",
    made: (takers, defenders) =>
      `Les preneurs mènent ${takers} à ${defenders} : chaque équipe marque son total.`,
    inside: (takers, defenders) =>
      `Les preneurs chutent, ${takers} à ${defenders} : la défense marque les 162 points.`,
    declarationsToo: "Les annonces lui reviennent aussi.",
    takersDeclarations: "Sans aucun pli, les preneurs cèdent leurs annonces à la défense.",
    litige: (each) => `Égalité à ${each} : la défense marque son total.`,
    litigeShared: (each) => `Égalité à ${each} : chaque équipe marque son total.`,
    held: (carry) => `${carry} points iront aux gagnants de la prochaine donne.`,
    mayBeHeld: (carry) => `Si la partie continue, ${carry} points restent en litige.`,
    dropped: (carry) => `La partie est finie : les ${carry} points en litige ne vont à personne.`,
    collects: (carry) => `Les ${carry} points en litige vont aux gagnants de cette donne.`,
    capot: (pair) => `${pair} ont fait les huit plis, ce qui vaut 252 au lieu de 162.`,
    beloteKept: "La belote est imprenable.",
    rounded: "Les scores sont arrondis à la dizaine.",
  },
);

function fateOfCarry({ result: { carry, collected }, last }: Scored): string | undefined {
  if (collected) return t.collects(collected);
  if (!carry) return undefined;
  if (last === undefined) return t.mayBeHeld(carry);
  return last ? t.dropped(carry) : t.held(carry);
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
    made: t.made(takers, defenders),
    inside: t.inside(takers, defenders),
    litige: house?.hold_litige === false ? t.litigeShared(takers) : t.litige(takers),
    capot: t.capot(pairName(result.winner ?? 0, names)),
  }[outcome];
  const kept = outcome !== "made" && result.belote !== undefined && result.belote !== result.winner;
  const took = auctionWords.took(isolate(takerName), suitName(trump));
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
