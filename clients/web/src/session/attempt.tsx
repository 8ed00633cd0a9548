/** Asking the server for something, and saying beside the control why it refused. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import common from "#words/ui/common";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { Refused } from "./http";
import "./attempt.css";

export type Explain = (refusal: Refused) => string;

/** One attempt at a time: a second tap while the first is on its way does nothing. */
export function useAttempt(explain: Explain) {
  const [busy, setBusy] = useState(false);
  const [why, setWhy] = useState<Refused | string>();
  const isRunning = useRef(false);

  async function attempt(work: () => Promise<unknown>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setWhy(undefined);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setWhy(error);
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }

  const problem = why && <Complaint>{typeof why === "string" ? why : explain(why)}</Complaint>;
  return { attempt, busy, problem, complain: setWhy };
}

interface QuestionProps {
  asks: [question: string, yes: string];
  busy: boolean;
  onYes: () => void;
  onNo: () => void;
}

/** It opens under the control that raised it, so it serves within a dialog too. */
export function Question({ asks: [question, yes], busy, onYes, onNo }: QuestionProps) {
  const box = useRef<HTMLFieldSetElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  function decline() {
    opener.current?.focus();
    onNo();
  }
  return (
    <fieldset ref={box} class="question" aria-label={question} tabIndex={-1}>
      <p>{question}</p>
      <div class="row">
        <Button look="primary" aria-disabled={busy} onClick={onYes}>
          {yes}
        </Button>
        <Button onClick={decline}>{common.cancel}</Button>
      </div>
    </fieldset>
  );
}
