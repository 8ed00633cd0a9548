import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/router";
import { isolate, listOf, strings } from "../language";
import { request } from "../net/http";
import { recentTables } from "../net/visitedTables";
import type { Listing } from "../protocol";

const REFRESH_MS = 10_000;

const t = strings(
  {
    recent: "Your tables",
    back: "Go back",
    empty: "An empty table",
    listed: "Open tables",
    hostedBy: (host: string) => `${host}’s table`,
    free: (seats: number) => ["Full", "1 seat free"][seats] ?? `${seats} seats free`,
    playing: "playing",
    waiting: "waiting to start",
    join: "Join",
    watch: "Watch",
  },
  {
    recent: "Vos tables",
    back: "Y retourner",
    empty: "Une table vide",
    listed: "Tables ouvertes",
    hostedBy: (host) => `Chez ${host}`,
    free: (seats) => ["Complet", "1 place libre"][seats] ?? `${seats} places libres`,
    playing: "en cours",
    waiting: "en attente",
    join: "Rejoindre",
    watch: "Regarder",
  },
);

interface Line {
  id: string;
  name: string;
  detail?: string;
  action: string;
}

function TableList({ title, lines }: { title: string; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="panel stack">
      <h2>{title}</h2>
      {lines.map(({ id, name, detail, action }) => (
        <Link key={id} href={`/t/${id}`} class="table-line">
          <span class="grow">
            {name} {detail && <small class="muted">{detail}</small>}
          </span>{" "}
          <span class="button small">{action}</span>
        </Link>
      ))}
    </div>
  );
}

/** The way back to a seat, for someone who closed the tab or opens from the home screen. */
export function RecentTables() {
  const lines = recentTables().map(({ id, names }) => ({
    id,
    name: listOf(names.map(isolate)) || t.empty,
    action: t.back,
  }));
  return <TableList title={t.recent} lines={lines} />;
}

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
  const lines = tables.map(({ id, host, free, phase, target }) => ({
    id,
    name: t.hostedBy(isolate(host)),
    detail: [t.free(free), phase === "lobby" ? t.waiting : t.playing, `${target} points`].join(
      " · ",
    ),
    action: free > 0 ? t.join : t.watch,
  }));
  return <TableList title={t.listed} lines={lines} />;
}
