import t from "#words/history/common";
import { moverName } from "../../games/shared/makers";
import { isolate } from "../../locales/language";
import type { TallyLine } from "../../protocol";
import { Columns, unseen } from "../../ui/Columns";

const namesOf = ({ names, bots }: TallyLine) =>
  names.map((name, place) => isolate(moverName({ name, bot: bots[place] }))).join(" & ");

const figuresOf = ({ won, matches, made, taken, capots }: TallyLine) => [
  won + t.outOf + matches,
  made + t.outOf + taken,
  capots,
];

export function Tally({ title, lines }: { title: string; lines: TallyLine[] }) {
  if (lines.length === 0) return null;
  return (
    <section class="panel standings">
      <h2>{title}</h2>
      <table>
        <Columns headings={[unseen(t.names), ...t.columns]} />
        <tbody>
          {lines.map((line) => (
            <tr key={namesOf(line)}>
              <th scope="row">{namesOf(line)}</th>
              {figuresOf(line).map((figure, column) => (
                <td key={t.columns[column]} data-column={t.columns[column]}>
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
