import t from "#words/history/common";
import { pairName, teamsFrom } from "../../games/shared/words";
import type { ByTeam, PastMatch } from "../../protocol";

const BOX = { left: 36, right: 310, top: 12, bottom: 156 };
const MOST_LABELS = 10;

/** The score before the first hand, and after each. */
function runningScores({ sheet }: PastMatch): ByTeam[] {
  let total: ByTeam = [0, 0];
  const totals = [total];
  for (const { score } of Object.values(sheet)) {
    total = [total[0] + score[0], total[1] + score[1]];
    totals.push(total);
  }
  return totals;
}

/** A line for each pair, told apart by its dashes as well as its colour, and said in words too. */
export function Chart({ match }: { match: PastMatch }) {
  const { names, target, match_hands } = match;
  const totals = runningScores(match);
  const hands = totals.length - 1;
  if (hands === 0) return null;
  // A match of so many hands has no target to draw.
  const top = match_hands ? Math.max(100, ...totals.flat()) : target;
  const highest = Math.max(top, ...totals.flat());
  const x = (hand: number) => BOX.left + ((BOX.right - BOX.left) * hand) / hands;
  const y = (points: number) => BOX.bottom - ((BOX.bottom - BOX.top) * points) / highest;
  const labelEvery = Math.ceil(hands / MOST_LABELS);
  const teams = teamsFrom();
  const inWords = (total: ByTeam) =>
    teams.map((team) => `${pairName(team, names)} ${total[team]}`).join(", ");
  return (
    <section class="panel stack chart">
      <h2>{t.chart}</h2>
      <svg viewBox="0 0 320 178" aria-hidden="true">
        {[0, Math.floor(top / 2), top].map((points) => (
          <g key={points}>
            <line x1={BOX.left} x2={BOX.right} y1={y(points)} y2={y(points)} />
            <text x={BOX.left - 6} y={y(points) + 4} text-anchor="end">
              {points}
            </text>
          </g>
        ))}
        {totals.map(
          (_, hand) =>
            hand > 0 &&
            hand % labelEvery === 0 && (
              <text key={hand} x={x(hand)} y={BOX.bottom + 17} text-anchor="middle">
                {hand}
              </text>
            ),
        )}
        {teams.map((team) => (
          <g key={team} class={team ? "them" : "us"}>
            <polyline
              points={totals.map((total, hand) => `${x(hand)},${y(total[team])}`).join(" ")}
            />
            {totals.map((total, hand) => (
              <circle key={hand} cx={x(hand)} cy={y(total[team])} r="3" />
            ))}
          </g>
        ))}
      </svg>
      <p class="row" aria-hidden="true">
        {teams.map((team) => (
          <span key={team} class={`legend ${team ? "them" : "us"}`}>
            {pairName(team, names)}
          </span>
        ))}
      </p>
      <ol class="sr-only">
        {totals.slice(1).map((total, place) => (
          <li key={place}>{t.after({ hand: place + 1, scores: inWords(total) })}</li>
        ))}
      </ol>
    </section>
  );
}
