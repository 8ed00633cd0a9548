import t from "#words/duplicate/common";
import words from "#words/tournament/common";
import type { DealAtTable } from "../../../protocol";
import { useTabState } from "../../../state/useDraft";
import { Button } from "../../../ui/Button";
import { Columns } from "../../../ui/Columns";
import { Toggle } from "../../../ui/fields";
import { signed } from "../shared/words";
import type { Dealt } from "./check";
import { Contract, TableResult } from "./TableResult";

/** With more tables than this, their tricks wait to be asked for. */
const FEW_TABLES = 6;

function Overview({ tables, own }: { tables: DealAtTable[]; own?: DealAtTable }) {
  const goTo = (game: number) => document.getElementById(`at-table-${game}`)?.focus();
  return (
    <table class="deal-overview">
      <Columns headings={[words.tableHeading, t.contract, t.score, `${t.gain} ${t.sides[0]}`]} />
      <tbody>
        {tables.map(({ game, result, gain }) => (
          <tr key={game} aria-current={game === own?.game || undefined}>
            <th scope="row">
              <Button
                look="small"
                aria-label={words.table({ number: game })}
                onClick={() => goTo(game)}
              >
                {game}
              </Button>
            </th>
            <td>
              <Contract result={result} />
            </td>
            <td>{result.score.join("–")}</td>
            <td>{signed(gain)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  deal: Dealt;
  number: number;
  own?: DealAtTable;
}

/** A line for each table, best first for North–South; then each in full, the viewer's first. */
export function Comparison({ deal, number, own }: Props) {
  const { tables } = deal;
  const [withPlay, showPlay] = useTabState("withPlay", tables.length <= FEW_TABLES);
  const ownFirst = [...tables].sort((a, b) => Number(b === own) - Number(a === own));
  return (
    <>
      <h2>{t.tables}</h2>
      <p class="deal-mean">
        <b>{t.mean({ mean: signed(deal.mean) })}</b>{" "}
        <span class="muted">{tables.length > 1 ? t.method : words.loneTable}</span>
      </p>
      <Overview tables={[...tables].sort((a, b) => b.gain - a.gain)} own={own} />
      <Toggle label={t.showPlay} detail={t.legend} value={withPlay} onChange={showPlay} />
      <div class="deal-tables">
        {ownFirst.map((table) => (
          <TableResult
            key={table.game}
            table={table}
            number={number}
            isOwn={table === own}
            withPlay={withPlay}
          />
        ))}
      </div>
    </>
  );
}
