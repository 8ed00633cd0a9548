import { gameOf, type Scored } from "../game/games";
import type { Sides } from "../game/lineup";
import { SuitChip } from "../game/SuitChip";
import { teamName, teamsFrom, words } from "../game/words";
import { strings } from "../language";
import "./handScore.css";
import "./scores.css";

const t = strings({ item: "Points" }, { item: "Points" });

/** The head of a table with a column for each team, the viewer's first. */
export function TeamColumns({ first, names, seat }: { first: string } & Sides) {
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
export function HandScore(props: Scored) {
  const game = gameOf(props);
  const { result, names, seat } = props;
  return (
    <div class="hand-score" data-outcome={result.outcome}>
      <h2>
        {result.trump && <SuitChip suit={result.trump} />} {words.outcomes[result.outcome]}
      </h2>
      <p class="muted">{game.explanation(props)}</p>
      <table class="figures">
        <TeamColumns first={t.item} names={names} seat={seat} />
        <tbody>
          {game.scoreLines(props).map(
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
