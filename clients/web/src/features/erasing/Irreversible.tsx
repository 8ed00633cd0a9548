import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import t from "#words/erasing/irreversible";
import { type Explain, Question, useAttempt } from "../../session/attempt";
import { explain as explainAny } from "../../session/refusals/explain";
import { Button } from "../../ui/Button";

interface Props {
  /** What will happen, and the words that agree to it. */
  asks: [effect: string, yes: string];
  /** May resolve to something to say. */
  act: () => Promise<string | undefined>;
  explain?: Explain;
  children: ComponentChildren;
}

/** A button that says what it will do, and asks, before it does it. */
export function Irreversible({ asks: [effect, yes], act, explain = explainAny, children }: Props) {
  const { attempt, busy, problem, complain } = useAttempt(explain);
  const [isAsking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState<string>();
  const opener = useRef<HTMLButtonElement>(null);
  function ask(wanted: boolean) {
    complain(undefined);
    setOutcome(undefined);
    setAsking(wanted);
  }
  const carryOut = () =>
    attempt(async () => {
      setOutcome(await act());
      setAsking(false);
      opener.current?.focus();
    });
  return (
    <>
      <Button ref={opener} aria-expanded={isAsking} onClick={() => ask(!isAsking)}>
        {children}
      </Button>
      {isAsking && (
        <Question
          asks={[`${effect} ${t.final}`, yes]}
          busy={busy}
          onYes={carryOut}
          onNo={() => ask(false)}
        />
      )}
      {problem}
      <p class={outcome ? undefined : "sr-only"} role="status">
        {outcome}
      </p>
    </>
  );
}
