import { useEffect, useState } from "preact/hooks";
import t from "#words/home/listedTables";
import { Link } from "../../browser/router";
import { termsInBrief } from "../../games/shared/gameWords";
import { isolate } from "../../locales/language";
import type { Listing } from "../../protocol";
import { request } from "../../session/http";

const REFRESH_MS = 10_000;

export function ListedTables() {
  const [tables, setTables] = useState<Listing[]>([]);
  useEffect(() => {
    const refresh = () =>
      request<{ tables: Listing[] }>("/api/tables").then(
        (answer) => setTables(answer.tables),
        () => setTables([]),
      );
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (tables.length === 0) return null;
  return (
    <div class="panel stack">
      <h2>{t.listed}</h2>
      {tables.map(({ id, name, host, free, phase, ...terms }) => (
        <Link key={id} href={`/t/${id}`} class="table-line">
          <span class="grow">
            {name ? isolate(name) : t.hostedBy({ host: isolate(host) })}{" "}
            <small class="muted">
              {t.free({ seats: free })} · {phase === "lobby" ? t.waiting : t.playing} ·{" "}
              {termsInBrief(terms)}
            </small>
          </span>{" "}
          <span class="button small">{free > 0 ? t.join : t.watch}</span>
        </Link>
      ))}
    </div>
  );
}
