import { Fragment } from "preact";
import words from "#words/game/common";
import scoreWords from "#words/game/scoreLines";
import { SuitChip } from "../../games/cards/SuitChip";
import * as classicScoring from "../../games/classic/scoring";
import { gameOf } from "../../games/games";
import type { Scored } from "../../games/shared/game";
import { teamsFrom } from "../../games/shared/words";
import { TeamColumns } from "./TeamColumns";
import "./handScore.css";

/** A hand's score, item by item, and why it came out so. */
export function HandScore(props: Scored) {
  const { explanation, scoreLines } = gameOf(props).scoring ?? classicScoring;
  const { result, names, seat } = props;
  return (
    <div class="hand-score" data-outcome={result.outcome}>
      <h2>
        {result.trump && <SuitChip suit={result.trump} />} {words.outcomes[result.outcome]}
      </h2>
      {/* No new deal follows duplicate's last, even if it is passed. */}
      {!(props.last && result.outcome === "passed") && <p class="muted">{explanation(props)}</p>}
      <table class="figures">
        <TeamColumns first={scoreWords.points} names={names} seat={seat} />
        <tbody>
          {scoreLines(props).map(
            ([label, points, { style, formula } = {}]) =>
              points && (
                <Fragment key={label}>
                  <tr class={style}>
                    <th scope="row">{label}</th>
                    {teamsFrom(seat).map((team) => (
                      <td key={team}>{points[team] || (style ? 0 : "–")}</td>
                    ))}
                  </tr>
                  {formula && (
                    <tr>
                      <td class="formula muted" colSpan={3}>
                        {formula}
                      </td>
                    </tr>
                  )}
                </Fragment>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}
