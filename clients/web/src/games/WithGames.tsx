import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameName } from "../protocol";
import { lazy } from "../ui/lazy";
import { addGames, isLoaded } from "./games";
import type { Games } from "./shared/game";

const Contree = lazy(() => import("./contree/Contree"), { prefetch: false });

interface Props {
  names: (GameName | undefined)[];
  /** Shown while there are no earlier children to keep. */
  meanwhile?: ComponentChildren;
  children: ComponentChildren;
}

/** Holds back new children until `gameOf` has these games. The earlier ones stay as they were. */
export function WithGames({ names, meanwhile, children }: Props) {
  const [, redraw] = useState({});
  const shown = useRef<ComponentChildren>(undefined);
  const isReady = names.every(isLoaded);
  if (isReady) shown.current = children;

  function receive(games: Games) {
    addGames(games);
    redraw({});
  }

  return (
    <>
      {!isReady && <Contree onLoad={receive} />}
      {shown.current ?? meanwhile}
    </>
  );
}
