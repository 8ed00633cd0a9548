import { useState } from "preact/hooks";
import t from "#words/notices/nudge";
import { useTimer } from "../../browser/useTimer";
import { nameOf } from "../../games/shared/words";
import type { Seat } from "../../protocol";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Notice } from "../../session/Notice";

/** The server's limit. */
const AGAIN_MS = 30_000;

/** The offer to nudge someone who has been slow. */
export default function Nudge({ seat }: { seat: Seat }) {
  const { view, send } = useTable();
  const [isSent, setSent] = useState(false);
  useTimer(isSent, AGAIN_MS, () => setSent(false));
  const name = nameOf(view, seat);
  if (isSent) return <Notice text={t.nudged({ name })} />;
  const nudge = async () => setSent(await send({ type: "nudge", ply: view.ply, seat }));
  return (
    <Notice text={t.slow({ name })}>
      <Action does={nudge}>{t.nudge}</Action>
    </Notice>
  );
}
