/** Notices for the host: a role that is lent, and the lock. */
import { useEffect } from "preact/hooks";
import { elide, isolate, strings } from "../language";
import { Action } from "../table/Action";
import { useTable } from "../table/context";
import { Notice, Reminder } from "./Notice";

const t = strings(
  {
    lent: (owner: string) => `You are the host until ${owner} is back.`,
    mayReturn: (name: string) => `${name} is removed, but could come back in another browser.`,
    lock: "Lock the table",
    leaveOpen: "Leave it open",
  },
  {
    lent: (owner) => `Vous êtes l’hôte jusqu’au retour ${elide("de", owner)}.`,
    mayReturn: (name) => `${name} n’est plus là, mais pourrait revenir par un autre navigateur.`,
    lock: "Verrouiller la table",
    leaveOpen: "La laisser ouverte",
  },
);

export function Lent() {
  const { you, owner } = useTable().view;
  return <Reminder topic="lent" text={you.host && owner && t.lent(isolate(owner.name))} />;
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
