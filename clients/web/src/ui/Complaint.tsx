import type { ComponentChildren } from "preact";

const reveal = (line: HTMLElement | null) => line?.scrollIntoView({ block: "nearest" });

/** Why something was not taken. Its field may be at the foot of the screen, so it comes into sight. */
export function Complaint({ children }: { children: ComponentChildren }) {
  return (
    <p ref={reveal} class="problem" role="alert">
      {children}
    </p>
  );
}
