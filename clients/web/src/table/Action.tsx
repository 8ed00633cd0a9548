import type { ComponentChildren } from "preact";
import type { Command } from "../protocol";
import { useTable } from "./context";

interface Props {
  /** A command to send, or something else to do. */
  does: Command | (() => void);
  look?: string;
  label?: string;
  children: ComponentChildren;
}

export function Action({ does, look = "small", label, children }: Props) {
  const { send } = useTable();
  function act({ detail: taps }: MouseEvent) {
    if (typeof does === "function") does();
    // The second half of a double tap may land on the button that took this one's place.
    else if (taps < 2) send(does);
  }
  return (
    <button type="button" class={`button ${look}`} aria-label={label} title={label} onClick={act}>
      {children}
    </button>
  );
}
