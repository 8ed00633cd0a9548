import type { StandingLine } from "../protocol";
import { useTournament } from "./context";
import { ranked } from "./lookups";
import { TeamName } from "./TeamName";
import { figure, signed, words } from "./words";
import "./tournament.css";

/** Every team's row, or only `rows`. The columns are in the order in which they rank. */
export function Standings({ rows }: { rows?: StandingLine[] }) {
  const { view } = useTournament();
  const columns = [view.rank_by, view.rank_by === "wins" ? "points" : "wins", "conceded"] as const;
  return (
    <div class="ranking">
      <table aria-label={words.standings}>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{words.place}</span>
            </th>
            <th scope="col">{words.team}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {words[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(rows ?? ranked(view)).map((row) => (
            <tr key={row.team} aria-current={row.team === view.you?.team || undefined}>
              <td>{row.place}</td>
              <th scope="row">
                <TeamName team={row.team} />
              </th>
              {columns.map((column) => (
                <td key={column} data-column={words[column]}>
                  {(view.duplicate && column === "points" ? signed : figure)(row[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
