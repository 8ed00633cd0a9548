import words from "#words/tournament/common";
import type { StandingLine, Tournament } from "../../../protocol";
import { Columns, unseen } from "../../../ui/Columns";
import { useTournament } from "../session/context";
import { ranked } from "./lookups";
import { TeamName } from "./TeamName";
import { figure, signed } from "./words";
import "./tournament.css";

type Column = "points" | "wins" | "conceded";

/** In the order in which they rank. */
export const rankingColumns = ({ rank_by }: Tournament): Column[] => [
  rank_by,
  rank_by === "wins" ? "points" : "wins",
  "conceded",
];

export const standingFigure = (view: Tournament, row: StandingLine, column: Column) =>
  (view.duplicate && column === "points" ? signed : figure)(row[column]);

/** Every team's row, or only `rows`. */
export function Standings({ rows }: { rows?: StandingLine[] }) {
  const { view } = useTournament();
  const columns = rankingColumns(view);
  return (
    <div class="ranking">
      <table aria-label={words.standings}>
        <Columns
          headings={[unseen(words.place), words.team, ...columns.map((each) => words[each])]}
        />
        <tbody>
          {(rows ?? ranked(view)).map((row) => (
            <tr key={row.team} aria-current={row.team === view.you?.team || undefined}>
              <td>{row.place}</td>
              <th scope="row">
                <TeamName team={row.team} />
              </th>
              {columns.map((column) => (
                <td key={column} data-column={words[column]}>
                  {standingFigure(view, row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
