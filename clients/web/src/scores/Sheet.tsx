import type { ComponentChildren } from "preact";
import { sidesOfMatch } from "../game/lineup";
import { SuitChip } from "../game/SuitChip";
import { moverName, teamsFrom, words } from "../game/words";
import { strings } from "../language";
import type { Mover } from "../protocol";
import { useTable } from "../table/context";
import { Icon } from "../ui/Icon";
import { TeamColumns } from "./HandScore";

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

/** The review opens in a tab of its own, so that nobody leaves the table to read it. */
export function ReviewLink(props: { hand: number; class?: string; children: ComponentChildren }) {
  const { id } = useTable();
  return (
    <a href={`/t/${id}/hands/${props.hand}`} target="_blank" rel="noopener" class={props.class}>
      {props.children} <span class="sr-only">{t.review}</span>
    </a>
  );
}

function Taker({ taker }: { taker?: Mover }) {
  return taker ? <bdi class="sheet-taker">{moverName(taker)}</bdi> : null;
}

/** This match, a line to a hand. */
export function Sheet() {
  const { view } = useTable();
  const lines = Object.entries(view.sheet ?? {});
  const sides = sidesOfMatch(view);
  const teams = teamsFrom(sides.seat);
  if (lines.length === 0) return <p class="muted">{t.none}</p>;
  return (
    <table class="figures sheet">
      <TeamColumns first={t.hand} {...sides} />
      <tbody>
        {lines.map(([hand, { outcome, score, trump, bid, multiplier = 1 }], place) => (
          <tr key={hand}>
            <th scope="row">
              <ReviewLink hand={Number(hand)}>
                <span class="muted">{place + 1}</span>{" "}
                {bid && <b>{bid === 250 ? words.outcomes.capot : bid}</b>}
                {trump && <SuitChip suit={trump} />}
                {multiplier > 1 && <b>×{multiplier}</b>}
                <Taker taker={view.lineups?.[hand]?.taker} />{" "}
                {outcome !== "made" && <i>{words.outcomes[outcome]}</i>}
              </ReviewLink>
            </th>
            {teams.map((team) => (
              <td key={team}>{score[team]}</td>
            ))}
          </tr>
        ))}
        <tr class="sum">
          <th scope="row">{t.total}</th>
          {teams.map((team) => (
            <td key={team}>{view.score?.[team]}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** A link to one hand's record, or with no `hand` to those of the match so far. */
export function Downloads({ hand }: { hand?: number }) {
  const { id, view } = useTable();
  const hands = Object.keys(view.sheet ?? {});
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
