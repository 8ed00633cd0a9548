import { useState } from "preact/hooks";
import t from "#words/fair/common";
import common from "#words/ui/common";
import type { ReviewedHand } from "../../protocol";
import { recall } from "../../state/storage";
import { Button } from "../../ui/Button";
import { idOf } from "../history/source";
import { examine } from "./proof";
import { useRecord } from "./useRecord";
import { Verdict } from "./Verdict";

interface Props {
  root: string;
  hand: number;
  /** What the page shows beside the verdict, which must be the same deal. */
  review?: ReviewedHand;
}

/** Whether a finished hand was dealt fairly. */
export function FairCheck({ root, hand, review }: Props) {
  const [attempt, setAttempt] = useState(0);
  const fetched = useRecord(root, hand, attempt);
  if (!fetched) return <p class="fair fair-waiting">{t.checking}</p>;
  if (fetched === "unreachable") {
    return (
      <p class="fair row">
        {t.unreachable}
        <Button look="small" onClick={() => setAttempt(attempt + 1)}>
          {common.retry}
        </Button>
      </p>
    );
  }
  const uncut = { findings: t.findings, verdicts: { ...t.verdicts, unseen: t.duplicate } };
  const words = recall(`duplicate.${idOf(root)}`) ? uncut : t;
  return <Verdict {...examine(idOf(root), hand, fetched.record, review)} words={words} />;
}
