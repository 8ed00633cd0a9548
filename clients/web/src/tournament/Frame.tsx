import type { ComponentChildren } from "preact";
import { Page } from "../ui/Page";
import { useTournament } from "./context";

/** The top bar and the tournament's name, around a screen. */
export function Frame({ children }: { children: ComponentChildren }) {
  const { view } = useTournament();
  return (
    <Page title={view.name}>
      <div class="stack tournament">
        <h1>
          <bdi>{view.name}</bdi>
        </h1>
        {children}
      </div>
    </Page>
  );
}
