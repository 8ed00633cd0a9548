/** Notices for the host: a role that is lent, what was done with it, and the lock. */
import { useEffect } from "preact/hooks";
import { elide, isolate, strings } from "../language";
import { settings } from "../lobby/Options";
import type { Deed, View } from "../protocol";
import { Action } from "../table/Action";
import { useTable } from "../table/context";
import { Notice, Reminder } from "./Notice";

const t = strings(
  {
    lent: (owner: string) => `You are the host until ${owner} is back.`,
    meanwhile: "While you were away:",
    deeds: {
      options: (by: string, what: string) => `${by} changed the options${what && ` (${what})`}.`,
      removed: (by: string, name: string) => `${by} removed ${name || "a spectator"}.`,
      freed_seat: (by: string) => `${by} freed your seat.`,
      seats: (by: string) => `${by} changed the seats or the bots.`,
      started_match: (by: string) => `${by} started a match.`,
    },
    mayReturn: (name: string) => `${name} is removed, but could come back in another browser.`,
    lock: "Lock the table",
    leaveOpen: "Leave it open",
  },
  {
    lent: (owner) => `Vous êtes l’hôte jusqu’au retour ${elide("de", owner)}.`,
    meanwhile: "Pendant votre absence :",
    deeds: {
      options: (by, what) => `${by} a changé les options${what && ` (${what})`}.`,
      removed: (by, name) => `${by} a exclu ${name || "un spectateur"}.`,
      freed_seat: (by) => `${by} a libéré votre place.`,
      seats: (by) => `${by} a changé les places ou les robots.`,
      started_match: (by) => `${by} a lancé une partie.`,
    },
    mayReturn: (name) => `${name} n’est plus là, mais pourrait revenir par un autre navigateur.`,
    lock: "Verrouiller la table",
    leaveOpen: "La laisser ouverte",
  },
);

export function Lent() {
  const { you, owner } = useTable().view;
  return <Reminder topic="lent" text={you.host && owner && t.lent(isolate(owner.name))} />;
}

function told({ by, did, name = "", options = {} }: Deed, view: View): string | undefined {
  const what = did === "options" ? settings(options, view).join(", ") : name && isolate(name);
  return t.deeds[did]?.(isolate(by), what);
}

export function Meanwhile() {
  const { view } = useTable();
  const { meanwhile } = view.you;
  if (!meanwhile) return null;
  return (
    <Notice
      text={t.meanwhile}
      details={[...new Set(meanwhile.flatMap((deed) => told(deed, view) ?? []))]}
    >
      <Action does={{ type: "noted", only: "meanwhile" }}>OK</Action>
    </Notice>
  );
}

export function LockOffer({ removed }: { removed?: string }) {
  const { view, send, offerLock } = useTable();
  const applies = removed && view.you.host && !view.options.locked;
  useEffect(() => {
    if (!applies) offerLock();
  }, [applies]);
  if (!applies) return null;
  const lock = () => send({ type: "options", options: { locked: true } });
  return (
    <Notice text={t.mayReturn(isolate(removed))}>
      <Action look="small primary" does={lock}>
        {t.lock}
      </Action>
      <Action does={() => offerLock()}>{t.leaveOpen}</Action>
    </Notice>
  );
}
