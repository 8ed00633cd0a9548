import type { ComponentChildren } from "preact";
import words from "#words/tournament/common";
import t from "#words/tournament/pairings";
import type { RoundLine } from "../../../protocol";
import { useTournament } from "../session/context";
import { gamesOf, hasForfeited, haveMet, isLoneTable, type NumberedGame } from "./lookups";
import { TeamName } from "./TeamName";
import { awardedIn, signed } from "./words";
import "./tournament.css";

interface Props {
  round: number;
  /** Only these of its games. */
  games?: NumberedGame[];
  /** What goes under a game. */
  extra?: (game: NumberedGame) => ComponentChildren;
}

/** A round's games, each with its result once it has one, and its bye. */
export function Pairings({ round, games, extra }: Props) {
  const { view } = useTournament();
  const line = view.rounds[round];
  if (!line) return null;
  return (
    <>
      {line.last_hand && <p class="muted">{words.lastHand}</p>}
      {line.repeats && <p class="muted">{t.repeats({ count: line.repeats })}</p>}
      {isLoneTable(line) && <p class="muted">{words.loneTable}</p>}
      <ul class="plain-list pairings">
        {(games ?? gamesOf(line)).map((game) => (
          <li
            key={game.number}
            aria-current={game.teams.includes(view.you?.team ?? 0) || undefined}
          >
            <Pairing round={line} game={game} />
            {line.repeats && haveMet(view, round, game) && <p class="muted">{t.again}</p>}
            {extra?.(game)}
          </li>
        ))}
        {line.bye && (
          <li aria-current={line.bye === view.you?.team || undefined}>
            <p class="pairing-head">{words.bye}</p>
            <p class="pairing-side">
              <TeamName team={line.bye} /> <b>{awardedIn(line, line.bye)}</b>
            </p>
          </li>
        )}
      </ul>
    </>
  );
}

export function Pairing({ round, game }: { round?: RoundLine; game: NumberedGame }) {
  const { score, gain } = game;
  return (
    <>
      <p class="pairing-head">
        {words.table({ number: game.number })}{" "}
        {game.corrected && <span class="tag">{words.corrected}</span>}
      </p>
      {game.teams.map((team, side) => (
        <p key={team} class="pairing-side">
          <TeamName team={team} />{" "}
          {hasForfeited(game, team) && <span class="tag">{words.forfeit}</span>}
          {game.forfeit && <b>{awardedIn(round, team)}</b>}
          {score && (
            <b>
              {score[side]} {gain !== undefined && <small>({signed(side ? -gain : gain)})</small>}
            </b>
          )}
        </p>
      ))}
    </>
  );
}
