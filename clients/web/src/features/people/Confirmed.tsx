import { useState } from "preact/hooks";
import t from "#words/people/confirmed";
import type { Command } from "../../protocol";
import { useTable } from "../../session/context";
import { Button } from "../../ui/Button";
import "./confirmed.css";

interface Props {
  does: Command;
  label: string;
  onDone?: () => void;
}

/** A command that falls on someone else, or is hard to undo, takes two taps. */
export function Confirmed({ does, label, onDone }: Props) {
  const { send } = useTable();
  const [armed, setArmed] = useState(false);
  async function tap() {
    setArmed(!armed);
    if (armed && (await send(does))) onDone?.();
  }
  return (
    <Button
      look={armed ? "small confirmed primary" : "small confirmed"}
      data-other={armed ? label : t.sure}
      aria-label={armed ? t.again : undefined}
      aria-live="polite"
      onBlur={() => setArmed(false)}
      onClick={tap}
    >
      <span>{armed ? t.sure : label}</span>
    </Button>
  );
}
