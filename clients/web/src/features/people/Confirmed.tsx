import { useState } from "preact/hooks";
import { strings } from "../../locales/language";
import type { Command } from "../../protocol";
import { useTable } from "../../session/context";
import "./confirmed.css";

const t = strings(
  { sure: "Confirm?", again: "Tap again to confirm" },
  { sure: "Confirmer ?", again: "Touchez encore pour confirmer" },
);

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
    <button
      type="button"
      class={armed ? "button small confirmed primary" : "button small confirmed"}
      data-other={armed ? label : t.sure}
      aria-label={armed ? t.again : undefined}
      aria-live="polite"
      onBlur={() => setArmed(false)}
      onClick={tap}
    >
      <span>{armed ? t.sure : label}</span>
    </button>
  );
}
