import type { ComponentChildren } from "preact";
import { type Sides, sidesOfMatch } from "../game/lineup";
import { SuitChip } from "../game/SuitChip";
import { moverName, teamsFrom, words } from "../game/words";
import { HistoryLink } from "../history/HistoryLink";
import { strings } from "../language";
import type { Mover, View } from "../protocol";
import { isEmbargoed, useTable } from "../table/context";
import { Icon } from "../ui/Icon";
import { TeamColumns } from "./TeamColumns";
import "./sheet.css";

const t = strings(
  {
    hand: "Hand",
    total: "Total",
    none: "No hand has been scored yet.",
    review: "(review, in a new tab)",
    downloadHand: "Download the hand",
    downloadMatch: "Download the match",
  },
  {
    hand: "Donne",
    total: "Total",
    none: "Aucune donne n’est encore marquée.",
    review: "(revoir, dans un nouvel onglet)",
    downloadHand: "Télécharger la donne",
    downloadMatch: "Télécharger la partie",
  },
);

interface LinkProps {
  hand: number;
  class?: string;
  children: ComponentChildren;
}

/** The review opens in a tab of its own, so that nobody leaves the table to read it. */
function HandLink({ id, hand, children, ...look }: LinkProps & { id?: string }) {
  if (!id) return <span class="sheet-line">{children}</span>;
  return (
    <a href={`/t/${id}/hands/${hand}`} target="_blank" rel="noopener" {...look}>
      {children} <span class="sr-only">{t.review}</span>
    </a>
  );
}

export const ReviewLink = (props: LinkProps) => <HandLink id={useTable().id} {...props} />;

function Taker({ taker }: { taker?: Mover }) {
  return taker ? <bdi class="sheet-taker">{moverName(taker)}</bdi> : null;
}

/** The match at the table, and the way to those before it. */
export function Sheet() {
  const { id, view } = useTable();
  return (
    <>
      <MatchSheet id={isEmbargoed(view) ? undefined : id} match={view} sides={sidesOfMatch(view)} />
      <HistoryLink />
    </>
  );
}

interface MatchProps {
  /** Without the table's id, nothing is linked. */
  id?: string;
  match: Pick<View, "sheet" | "lineups" | "score">;
}

/** A match, a line to a hand. */
export function MatchSheet({ id, match, sides }: MatchProps & { sides: Sides }) {
  const lines = Object.entries(match.sheet ?? {});
  const teams = teamsFrom(sides.seat);
  if (lines.length === 0) return <p class="muted">{t.none}</p>;
  return (
    <table class="figures sheet">
      <TeamColumns first={t.hand} {...sides} />
      <tbody>
        {lines.map(([hand, { outcome, score, trump, bid, multiplier = 1 }], place) => (
          <tr key={hand}>
            <th scope="row">
              <HandLink id={id} hand={Number(hand)}>
                <span class="muted">{place + 1}</span>{" "}
                {bid && <b>{bid === 250 ? words.outcomes.capot : bid}</b>}
                {trump && <SuitChip suit={trump} />}
                {multiplier > 1 && <b>×{multiplier}</b>}
                <Taker taker={match.lineups?.[hand]?.taker} />{" "}
                {outcome !== "made" && <i>{words.outcomes[outcome]}</i>}
              </HandLink>
            </th>
            {teams.map((team) => (
              <td key={team}>{score[team]}</td>
            ))}
          </tr>
        ))}
        <tr class="sum">
          <th scope="row">{t.total}</th>
          {teams.map((team) => (
            <td key={team}>{match.score?.[team]}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function Downloads({ hand }: { hand?: number }) {
  const { id, view } = useTable();
  return isEmbargoed(view) ? null : <Records id={id} match={view} hand={hand} />;
}

/** A link to one hand's record, or with no `hand` to those of the match so far. */
export function Records({ id, match, hand }: MatchProps & { hand?: number }) {
  const hands = Object.keys(match.sheet ?? {});
  if (hands.length === 0) return null;
  const [first, last] = [hands[0], hands[hands.length - 1]];
  const [path, file] = hand
    ? [`/${hand}`, `${hand}.json`]
    : [`?from=${first}&to=${last}`, `${first}-${last}.jsonl`];
  return (
    <a class="button small" href={`/api/tables/${id}/hands${path}`} download={`rebelote-${file}`}>
      <Icon name="download" /> {hand ? t.downloadHand : t.downloadMatch}
    </a>
  );
}
