import { suitName } from "../cards";
import { isolate, strings } from "../language";
import type { ByTeam, Result, Seat, Team } from "../protocol";
import { otherTeam, teamOf } from "../seats";
import { SuitChip } from "./SuitChip";
import { pairName, teamName, teamsFrom, words } from "./words";
import "./score.css";

const t = strings(
  {
    item: "Points",
    cards: "Cards won",
    lastTrick: "Last trick",
    declarations: "Declarations",
    total: "Total",
    collected: "Carry collected",
    scored: "Scored",
    took: (name: string, suit: string) => `${name} took in ${suit}.`,
    made: (takers: number, defenders: number) =>
      `The takers lead by ${takers} to ${defenders}: each team scores its total.`,
    inside: (takers: number, defenders: number) =>
      `The takers fall short, ${takers} to ${defenders}: the defenders score all 162 points and any declarations.`,
    litige: (each: number, carry: number) =>
      `A tie at ${each}: the defenders score now, and ${carry} points are held over for the winners of the next hand.`,
    capot: (pair: string) => `${pair} won all eight tricks, which is worth 252 instead of 162.`,
    beloteKept: "A belote is never lost.",
    rounded: "Scores are rounded to tens.",
  },
  {
    item: "Points",
    cards: "Cartes",
    lastTrick: "Dix de der",
    declarations: "Annonces",
    total: "Total",
    collected: "Litige encaissé",
    scored: "Marqué",
    took: (name, suit) => `${name} a pris à ${suit}.`,
    made: (takers, defenders) =>
      `Les preneurs mènent ${takers} à ${defenders} : chaque équipe marque son total.`,
    inside: (takers, defenders) =>
      `Les preneurs chutent, ${takers} à ${defenders} : la défense marque les 162 points et les annonces.`,
    litige: (each, carry) =>
      `Égalité à ${each} : la défense marque, et ${carry} points iront aux gagnants de la prochaine donne.`,
    capot: (pair) => `${pair} ont fait les huit plis, ce qui vaut 252 au lieu de 162.`,
    beloteKept: "La belote est imprenable.",
    rounded: "Les scores sont arrondis à la dizaine.",
  },
);

interface Props {
  result: Result;
  names: readonly string[];
  seat?: Seat;
  rounded?: boolean;
}

function explanation({ result, names, rounded }: Props): string {
  const { outcome, taker, trump, totals } = result;
  if (outcome === "passed" || taker === undefined || !trump || !totals) return words.allPassed;
  const [takers, defenders] = [totals[teamOf(taker)], totals[otherTeam(teamOf(taker))]];
  const verdict = {
    made: t.made(takers, defenders),
    inside: t.inside(takers, defenders),
    litige: t.litige(takers, result.carry),
    capot: t.capot(pairName(result.winner ?? 0, names)),
  }[outcome];
  const kept = outcome !== "made" && result.belote !== undefined && result.belote !== result.winner;
  const took = t.took(isolate(names[taker] ?? ""), suitName(trump));
  return [took, verdict, kept && t.beloteKept, rounded && t.rounded].filter(Boolean).join(" ");
}

function credit(team: Team | undefined, points?: number): ByTeam | undefined {
  if (team === undefined || !points) return undefined;
  return team ? [0, points] : [points, 0];
}

/** The head of a table with a column for each team, the viewer's first. */
export function TeamColumns({ first, names, seat }: { first: string } & Omit<Props, "result">) {
  return (
    <thead>
      <tr>
        <th scope="col">
          <span class="sr-only">{first}</span>
        </th>
        {teamsFrom(seat).map((team, place) => (
          <th key={team} scope="col" class={place ? "them" : "us"}>
            {teamName(team, names, seat)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** A hand's score, item by item, and why it came out so. */
export function HandScore(props: Props) {
  const { result, names, seat } = props;
  const rows: [label: string, points: ByTeam | undefined, style?: string][] = [
    [t.cards, result.points],
    [t.lastTrick, credit(result.last_trick, 10)],
    [t.declarations, result.declarations],
    ["Belote", credit(result.belote, 20)],
    [t.total, result.totals, "subtotal"],
    [t.collected, credit(result.winner, result.collected)],
    [t.scored, result.score, "sum"],
  ];
  return (
    <div class="hand-score" data-outcome={result.outcome}>
      <h2>
        {result.trump && <SuitChip suit={result.trump} />} {words.outcomes[result.outcome]}
      </h2>
      <p class="muted">{explanation(props)}</p>
      <table class="figures">
        <TeamColumns first={t.item} names={names} seat={seat} />
        <tbody>
          {rows.map(
            ([label, points, style]) =>
              points && (
                <tr key={label} class={style}>
                  <th scope="row">{label}</th>
                  {teamsFrom(seat).map((team) => (
                    <td key={team}>{points[team] || (style ? 0 : "–")}</td>
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}
