/** Asking the tournament for something. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TournamentCommand } from "../../../protocol";
import { Question, useAttempt as useAnyAttempt } from "../../../session/attempt";
import { Button } from "../../../ui/Button";
import { useTournament } from "./context";
import { explainRefusal } from "./refusals";

export const useAttempt = () => useAnyAttempt(explainRefusal);

interface Props {
  does: TournamentCommand | (() => TournamentCommand);
  look?: string;
  /** For what cannot be undone: what will happen, and the words that agree to it. */
  asks?: [question: string, yes: string];
  onDone?: () => void;
  children: ComponentChildren;
}

/** A button that sends a command. */
export function Order({ does, look = "", asks, onDone, children }: Props) {
  const { send } = useTournament();
  const { attempt, busy, problem, complain } = useAttempt();
  const [isAsking, setAsking] = useState(false);
  const carryOut = () =>
    attempt(async () => {
      await send(typeof does === "function" ? does() : does);
      setAsking(false);
      onDone?.();
    });
  function ask(wanted: boolean) {
    complain(undefined);
    setAsking(wanted);
  }
  return (
    <>
      <Button
        look={isAsking ? look.replace("primary", "") : look}
        aria-disabled={busy}
        aria-expanded={asks && isAsking}
        onClick={asks ? () => ask(!isAsking) : carryOut}
      >
        {children}
      </Button>
      {asks && isAsking && (
        <Question asks={asks} busy={busy} onYes={carryOut} onNo={() => ask(false)} />
      )}
      {problem}
    </>
  );
}
