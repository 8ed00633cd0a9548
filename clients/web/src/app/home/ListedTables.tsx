import { useEffect, useState } from "preact/hooks";
import { Link } from "../../browser/router";
import { termsInBrief } from "../../games/shared/gameWords";
import { isolate, strings } from "../../locales/language";
import type { Listing } from "../../protocol";
import { request } from "../../session/http";

const REFRESH_MS = 10_000;

const t = strings(
  {
    listed: "Open tables",
    hostedBy: (host: string) => `${host}’s table`,
    free: (seats: number) => ["Full", "1 seat free"][seats] ?? `${seats} seats free`,
    playing: "playing",
    waiting: "waiting to start",
    join: "Join",
    watch: "Watch",
  },
  {
    listed: "Tables ouvertes",
    hostedBy: (host) => `Chez ${host}`,
    free: (seats) => ["Complet", "1 place libre"][seats] ?? `${seats} places libres`,
    playing: "en cours",
    waiting: "en attente",
    join: "Rejoindre",
    watch: "Regarder",
  },
);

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
            {name ? isolate(name) : t.hostedBy(isolate(host))}{" "}
            <small class="muted">
              {t.free(free)} · {phase === "lobby" ? t.waiting : t.playing} · {termsInBrief(terms)}
            </small>
          </span>{" "}
          <span class="button small">{free > 0 ? t.join : t.watch}</span>
        </Link>
      ))}
    </div>
  );
}
