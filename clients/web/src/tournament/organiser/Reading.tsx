/** How the server read a list, row by row. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../language";
import type { BadRow, ListReading, SkippedRow } from "../../protocol";
import { useTournament } from "../context";
import { plain } from "../search";
import { teamsIn } from "./progress";

const t = strings(
  {
    found: (teams: number) => `${teams} ${teams === 1 ? "team" : "teams"} read`,
    bad: (rows: number) => `${rows} ${rows > 1 ? "rows" : "row"} cannot be read`,
    line: (line: number) => `Line ${line}`,
    twice: (teams: number) =>
      `${teams > 1 ? `${teams} of these pairs are` : "One of these pairs is"} entered already or listed twice, and would be entered again.`,
    again: "Twice",
    why: {
      title: "left out as a title",
      header: "left out as the columns’ names",
      one_player: "only one player",
      too_many_names: "too many names",
      which_is_team: "three names: add a first line such as “Team;Player 1;Player 2”",
      name_long: "a player’s name has more than 32 characters",
      team_name_long: "the team’s name has more than 40 characters",
      unreadable: "not readable as a team",
    } satisfies Record<(BadRow | SkippedRow)["why"], string>,
  },
  {
    found: (teams) => `${teams} ${teams > 1 ? "équipes lues" : "équipe lue"}`,
    bad: (rows) => `${rows} ${rows > 1 ? "lignes illisibles" : "ligne illisible"}`,
    line: (line) => `Ligne ${line}`,
    twice: (teams) =>
      teams > 1
        ? `${teams} de ces équipes sont déjà inscrites ou en double, et seraient inscrites de nouveau.`
        : "Une de ces équipes est déjà inscrite ou en double, et serait inscrite de nouveau.",
    again: "En double",
    why: {
      title: "ignorée, c’est un titre",
      header: "ignorée, ce sont les noms des colonnes",
      one_player: "un seul joueur",
      too_many_names: "trop de noms",
      which_is_team: "trois noms : ajoutez une première ligne comme « Équipe;Joueur 1;Joueur 2 »",
      name_long: "le nom d’un joueur dépasse 32 caractères",
      team_name_long: "le nom de l’équipe dépasse 40 caractères",
      unreadable: "on n’y reconnaît pas une équipe",
    },
  },
);

const pairOf = ({ players }: { players: string[] }) => players.map(plain).sort().join("\n");

interface Props {
  reading: ListReading;
  file?: string;
  /** What to do about bad rows. */
  mend: string;
  /** Goes above the teams, of which there may be hundreds. */
  children: ComponentChildren;
}

export function Reading({ reading: { teams, skipped, bad }, file, mend, children }: Props) {
  const { view } = useTournament();
  const top = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    top.current?.focus();
    top.current?.scrollIntoView();
  }, []);
  const seen = new Set(teamsIn(view).map(pairOf));
  const twice = teams.filter((row) => seen.size === seen.add(pairOf(row)).size);
  return (
    <section class="stack reading">
      <h3 ref={top} tabIndex={-1}>
        {[file, t.found(teams.length), bad.length && t.bad(bad.length)].filter(Boolean).join(" · ")}
      </h3>
      {bad.length > 0 && <p>{mend}</p>}
      <Rows rows={bad} look="problem" />
      {twice.length > 0 && <p class="warning">{t.twice(twice.length)}</p>}
      {children}
      <Rows rows={skipped} look="muted" />
      <ol class="plain-list">
        {teams.map((row) => (
          <li key={row.line}>
            <small class="muted">{t.line(row.line)}</small>{" "}
            {row.name && <b dir="auto">{row.name}</b>} <bdi class="read-name">{row.players[0]}</bdi>{" "}
            <bdi class="read-name">{row.players[1]}</bdi>{" "}
            {twice.includes(row) && <span class="tag">{t.again}</span>}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Rows({ rows, look }: { rows: (BadRow | SkippedRow)[]; look: string }) {
  if (rows.length === 0) return null;
  return (
    <ul class={`plain-list ${look}`}>
      {rows.map(({ line, why, text }) => (
        <li key={line}>
          {t.line(line)}, {t.why[why]} — <q dir="auto">{text}</q>
        </li>
      ))}
    </ul>
  );
}
