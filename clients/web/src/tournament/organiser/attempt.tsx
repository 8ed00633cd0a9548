/** Asking the server for something, and saying beside the control why it refused. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../language";
import { Refused } from "../../net/http";
import type { TournamentCommand } from "../../protocol";
import { useTournament } from "../context";
import { explainRefusal } from "../refusals";

const t = strings({ cancel: "Cancel" }, { cancel: "Annuler" });

/** One attempt at a time: a second tap while the first is on its way does nothing. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [why, setWhy] = useState<Refused | string | undefined>(undefined);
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

  const problem = why && (
    <p class="problem" role="alert">
      {typeof why === "string" ? why : explainRefusal(why)}
    </p>
  );
  return { attempt, busy, problem, complain: setWhy };
}

interface Props {
  does: TournamentCommand;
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
      await send(does);
      setAsking(false);
      onDone?.();
    });
  function ask(wanted: boolean) {
    complain(undefined);
    setAsking(wanted);
  }
  return (
    <>
      <button
        type="button"
        class={`button ${isAsking ? look.replace("primary", "") : look}`}
        aria-disabled={busy}
        aria-expanded={asks && isAsking}
        onClick={asks ? () => ask(!isAsking) : carryOut}
      >
        {children}
      </button>
      {asks && isAsking && (
        <Question asks={asks} busy={busy} onYes={carryOut} onNo={() => ask(false)} />
      )}
      {problem}
    </>
  );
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
        <button type="button" class="button primary" aria-disabled={busy} onClick={onYes}>
          {yes}
        </button>
        <button type="button" class="button" onClick={decline}>
          {t.cancel}
        </button>
      </div>
    </fieldset>
  );
}
