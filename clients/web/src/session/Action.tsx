import type { ComponentChildren } from "preact";
import type { Command } from "../protocol";
import { Button } from "../ui/Button";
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
  const act = () => (typeof does === "function" ? does() : send(does));
  return (
    <Button look={look} aria-label={label} title={label} onClick={act}>
      {children}
    </Button>
  );
}
