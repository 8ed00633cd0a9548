import { useEffect } from "preact/hooks";
import { isolate, strings } from "../../locales/language";
import type { Person } from "../../protocol";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Notice } from "./Notice";

const t = strings(
  {
    removed: (name: string) => `${name} is removed.`,
    mayReturn: (name: string) => `${name} is removed, but could come back in another browser.`,
    lock: "Lock the table",
    undo: "Undo",
  },
  {
    removed: (name) => `${name} n’est plus là.`,
    mayReturn: (name) => `${name} n’est plus là, mais pourrait revenir par un autre navigateur.`,
    lock: "Verrouiller la table",
    undo: "Réintégrer",
  },
);

/** The host who has just removed someone is offered the lock, and the way back. */
export default function AfterRemoval({ removed: { id, name } }: { removed: Person }) {
  const { view, send, noteRemoval } = useTable();
  const { locked } = view.options;
  const applies = view.you.removed?.some((each) => each.id === id);
  useEffect(() => {
    if (!applies) noteRemoval();
  }, [applies]);
  if (!applies) return null;
  const lock = async () =>
    (await send({ type: "options", options: { locked: true } })) && noteRemoval();
  return (
    <Notice text={(locked ? t.removed : t.mayReturn)(isolate(name))}>
      {!locked && (
        <Action look="small primary" does={lock}>
          {t.lock}
        </Action>
      )}
      <Action does={{ type: "reinstate", member: id }}>{t.undo}</Action>
      <Action does={() => noteRemoval()}>OK</Action>
    </Notice>
  );
}
