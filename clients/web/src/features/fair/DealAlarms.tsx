import { useEffect, useState } from "preact/hooks";
import words from "#words/fair/common";
import t from "#words/fair/dealAlarms";
import common from "#words/ui/common";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { handsToCheck, settle } from "../../session/evidence";
import { Notice } from "../../session/Notice";
import type { Finding } from "./dealtCards";
import { examine, type Findings, isAlarming } from "./proof";
import { useRecord } from "./useRecord";
import "./fair.css";

/** Checks each hand as it ends, and says nothing unless the check goes wrong. */
export default function DealAlarms() {
  const { id, view, connection } = useTable();
  const [, redraw] = useState({});
  function putAway(hand: number) {
    settle(id, hand);
    redraw({});
  }
  // Coming back online then fetches whatever the break kept from loading.
  const hands = connection.value.online ? handsToCheck(id, view) : [];
  return hands.map((hand) => <Alarm key={hand} hand={hand} onDone={() => putAway(hand)} />);
}

/** The review opens in another tab, which has no evidence where storage is forbidden. */
function grounds(findings: Findings): string[] {
  const texts: Record<string, Partial<Record<Finding, string>>> = words.findings;
  return Object.entries(findings).flatMap(([name, found]) =>
    found === "failed" || found === "doubtful" ? (texts[name]?.[found] ?? []) : [],
  );
}

function Alarm({ hand, onDone }: { hand: number; onDone: () => void }) {
  const { id, view } = useTable();
  const [attempt, setAttempt] = useState(0);
  const fetched = useRecord(`/t/${id}`, hand, attempt);
  const report = typeof fetched === "object" ? examine(id, hand, fetched.record) : undefined;
  const isFine = report && !isAlarming(report.verdict);
  useEffect(() => {
    if (isFine) onDone();
  }, [isFine]);
  if (!fetched || isFine) return null;

  const place = Object.keys(view.sheet ?? {}).indexOf(`${hand}`) + 1;
  const text = report ? words.verdicts[report.verdict] : words.unreachable;
  return (
    <div class="deal-alarm" data-verdict={report?.verdict} role="alert">
      <Notice
        text={`${place ? t.hand({ number: place }) : t.earlier} ${text}`}
        details={report && grounds(report.findings)}
      >
        {!report && <Action does={() => setAttempt(attempt + 1)}>{common.retry}</Action>}
        <Action does={onDone}>{common.ok}</Action>
      </Notice>
    </div>
  );
}
