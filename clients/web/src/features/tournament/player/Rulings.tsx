import ruleSummaries from "#words/game/ruleSummaries";
import t from "#words/player/rulings";
import { rulesOf } from "../../../games/shared/terms";
import { useTournament } from "../session/context";

/** The house rules and the tournament's own, folded away. */
export function Rulings() {
  const { options, rank_by, duplicate, real_cards } = useTournament().view;
  const house = [
    ...rulesOf(options.game).map((rule) => ruleSummaries[rule][Number(options[rule])]),
    options.clock > 0 && t.clock({ seconds: options.clock }),
    t.unaided,
  ];
  const ours = [t.ties, t.bye, ...(duplicate ? t.duplicate : [t.unplayed])];
  return (
    <div class="panel">
      {!real_cards && (
        <details>
          <summary>{t.house}</summary>
          <ul>{house.map((rule) => rule && <li key={rule}>{rule}</li>)}</ul>
        </details>
      )}
      <details>
        <summary>{t.ranking}</summary>
        <div class="stack">
          <p>
            {t.pairing} {t.order[rank_by]}
          </p>
          <p>{t.ours}</p>
          <ul>
            {ours.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </div>
      </details>
    </div>
  );
}
