import type { ComponentChildren } from "preact";
import t from "#words/hall/board";
import { Link } from "../../../browser/router";
import { Button } from "../../../ui/Button";
import { LanguageSwitch } from "../../../ui/Page";
import { useTournament } from "../session/context";
import { useFittedNames } from "./useFittedNames";
import { type Paging, usePaging } from "./usePaging";

function Pager({ page, pages, isPaused, step, togglePause }: Paging) {
  return (
    <>
      <p class="hall-page" aria-live={isPaused ? "polite" : "off"}>
        {t.page({ number: page + 1, all: pages })}
        {isPaused && ` · ${t.paused}`}
      </p>
      <Button look="quiet" aria-label={t.previous} onClick={() => step(-1)}>
        ←
      </Button>
      <Button look="quiet" onClick={togglePause}>
        {isPaused ? t.resume : t.pause}
      </Button>
      <Button look="quiet" aria-label={t.next} onClick={() => step(1)}>
        →
      </Button>
    </>
  );
}

interface Props {
  kind: "entries" | "pairings" | "standings";
  title: string;
  note?: string;
  /** Each column's heading, by its class. */
  headings: Record<string, string>;
  /** Table rows, as many as there are. */
  lines: ComponentChildren[];
  /** How many columns of them a page has, and how many lines a column. */
  columns?: number;
  depth?: number;
  /** What stays beside them on every page. */
  children?: ComponentChildren;
}

/** A screenful of large lines at a time. */
export function Board(props: Props) {
  const { kind, title, note, headings, lines, columns = 1, depth = 10, children } = props;
  const { id, view } = useTournament();
  const { name, you } = view;
  useFittedNames();
  const size = columns * depth;
  const paging = usePaging(Math.ceil(lines.length / size) || 1);
  const across = lines.length > depth ? columns : 1;
  const down = Math.min(depth, Math.ceil(lines.length / across));
  const shown = Array.from({ length: across }, (_, column) =>
    lines.slice(paging.page * size + column * down).slice(0, down),
  );
  return (
    <div class="hall" data-kind={kind} data-across={across} style={{ "--depth": depth }}>
      <header>
        <h1>{title}</h1>
        <bdi>{name}</bdi>
      </header>
      <main>
        {children}
        {shown.map((rows, column) => (
          <div key={column} class="hall-column">
            {rows.length > 0 && (
              <table>
                <thead>
                  <tr>
                    {Object.entries(headings).map(([look, heading]) => (
                      <th key={look} scope="col" class={look}>
                        {heading}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>{rows}</tbody>
              </table>
            )}
          </div>
        ))}
      </main>
      <footer>
        <p class="grow">{note}</p>
        {paging.pages > 1 && <Pager {...paging} />}
        {(you?.role === "organiser" || you?.role === "helper") && (
          <Link href={`/c/${id}`} class="button quiet">
            {t.desk}
          </Link>
        )}
        <LanguageSwitch />
      </footer>
    </div>
  );
}
