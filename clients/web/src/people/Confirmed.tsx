import { useState } from "preact/hooks";
import { strings } from "../language";
import type { Command } from "../protocol";
import { useTable } from "../table/context";

const t = strings({ sure: "Tap again to confirm" }, { sure: "Touchez encore pour confirmer" });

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
      class={armed ? "button small primary" : "button small"}
      aria-live="polite"
      onBlur={() => setArmed(false)}
      onClick={tap}
    >
      {armed ? t.sure : label}
    </button>
  );
}
