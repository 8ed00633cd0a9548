import { useEffect } from "preact/hooks";
import t from "#words/notices/afterRemoval";
import common from "#words/ui/common";
import { isolate } from "../../locales/language";
import type { Person } from "../../protocol";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Notice } from "../../session/Notice";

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
    <Notice text={(locked ? t.removed : t.mayReturn)({ name: isolate(name) })}>
      {!locked && (
        <Action look="small primary" does={lock}>
          {t.lock}
        </Action>
      )}
      <Action does={{ type: "reinstate", member: id }}>{t.undo}</Action>
      <Action does={() => noteRemoval()}>{common.ok}</Action>
    </Notice>
  );
}
