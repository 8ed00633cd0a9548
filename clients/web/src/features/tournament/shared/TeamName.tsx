import words from "#words/tournament/common";
import { useTournament } from "../session/context";

/** A team's number and name, with its players below if it has a name of its own. */
export function TeamName({ team }: { team: number }) {
  const line = useTournament().view.teams[team];
  if (!line) return null;
  return (
    <span class="team-name">
      <span class="team-number">{team}</span>{" "}
      <span>
        <bdi>{line.name}</bdi> {line.withdrawn && <span class="tag">{words.withdrawn}</span>}
        {line.named && (
          <small>
            <bdi>{line.players[0]}</bdi> & <bdi>{line.players[1]}</bdi>
          </small>
        )}
      </span>
    </span>
  );
}
