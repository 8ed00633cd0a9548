import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { SEATS } from "../game/seats";
import { nameOf } from "../game/words";
import { strings } from "../language";
import { isAway } from "../people/Avatar";
import { Unsaved } from "../people/Identities";
import { Requests } from "../people/Requests";
import { Returning } from "../people/Returning";
import type { Seat } from "../protocol";
import { explain } from "../refusals/explain";
import { Action } from "../table/Action";
import { inHand, inMatch, isSeated, mayPickSeat, useTable } from "../table/context";
import { lazy } from "../ui/lazy";
import { Lent, LockOffer } from "./HostNotices";
import { LostSeat, News } from "./News";
import { Notice, Reminder } from "./Notice";
import "./notices.css";

const Meanwhile = lazy(() => import("./Meanwhile"));

const PROBLEM_MS = 6000;

const t = strings(
  {
    reconnecting: "Reconnecting…",
    paused: "Paused: every player is away.",
    away: (name: string) => `${name} is away.`,
    waitingFor: (name: string) => `The table is waiting for ${name}.`,
    standIn: "Let a bot play",
    wait: "Wait",
    afresh:
      "This hand was dealt afresh, because a seat was claimed while no player was here. The score is kept.",
  },
  {
    reconnecting: "Reconnexion…",
    paused: "En pause : tous les joueurs sont hors ligne.",
    away: (name) => `${name} est hors ligne.`,
    waitingFor: (name) => `La table attend ${name}.`,
    standIn: "Faire jouer un robot",
    wait: "Attendre",
    afresh:
      "Les cartes ont été redonnées, car une place a été reprise en l’absence de tous les joueurs. Le score est conservé.",
  },
);

/** How the table stands, above it. `children` come first. */
export function Notices({ children }: { children: ComponentChildren }) {
  const { view } = useTable();
  return (
    <div class="notices" aria-live="polite">
      {children}
      {view.paused && <Notice text={t.paused} />}
      {!mayPickSeat(view) && <Returning />}
      {SEATS.map((seat) => (
        <Absence key={seat} seat={seat} />
      ))}
      <Reminder topic={`afresh.${view.hand}`} text={view.afresh && inHand(view) && t.afresh} />
      <Unsaved />
      {view.you.meanwhile && <Meanwhile />}
      <Lent />
    </div>
  );
}

/** What must be seen at once: above the table, or in the dialog that hides it. */
export function Urgent({ removed }: { removed?: string }) {
  const { online, outage } = useTable().connection.value;
  return (
    <>
      {!online && (
        <p class="reconnecting">
          <span class="waiting">{t.reconnecting}</span>{" "}
          {outage && <small>{explain({ code: outage })}</small>}
        </p>
      )}
      <LostSeat />
      <News />
      <Requests />
      <LockOffer removed={removed} />
    </>
  );
}

function Absence({ seat }: { seat: Seat }) {
  const { view } = useTable();
  const player = view.seats[seat];
  const name = nameOf(view, seat);
  const { host } = view.you;
  if (!isAway(player) || player.stand_in || !inMatch(view) || view.paused) return null;
  // A reload shows as a brief absence, which is worth a notice only once it holds up the game.
  const holdsUp =
    view.phase === "hand_over" ? view.options.auto_deal && !player.ready : view.turn === seat;
  if (!player.waiting && !holdsUp) return null;
  if (!host && !isSeated(view)) return null;
  return (
    <Notice text={player.waiting ? t.waitingFor(name) : t.away(name)}>
      {host && <AbsenceActions seat={seat} />}
    </Notice>
  );
}

/** The host's choice about an absent player. */
export function AbsenceActions({ seat }: { seat: Seat }) {
  const { stand_in, waiting } = useTable().view.seats[seat];
  return (
    <>
      {!stand_in && <Action does={{ type: "stand_in", seat }}>{t.standIn}</Action>}
      {!waiting && <Action does={{ type: "wait", seat }}>{t.wait}</Action>}
    </>
  );
}

/** Why the last command was refused, for a few seconds. */
export function Problem() {
  const { connection } = useTable();
  const { problem } = connection.value;
  useEffect(() => {
    if (!problem) return;
    const timer = setTimeout(() => connection.update({ problem: undefined }), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  if (!problem) return null;
  return (
    <p class="toast" role="alert">
      {explain(problem)}
    </p>
  );
}
