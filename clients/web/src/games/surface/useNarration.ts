import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../../browser/sound";
import { useTimer } from "../../browser/useTimer";
import type { GameView } from "../../protocol";
import { preferences } from "../../state/preferences";
import type { Moment } from "../shared/game";
import { ending, story } from "./narration";

const LINES_KEPT = 24;
/** Someone who arrives in the middle of a hand hears this much of it. */
const LINES_ON_ARRIVAL = 5;
const CALL_MS = 3500;

export function sound(name: Parameters<typeof playSound>[0]): void {
  if (preferences.value.sound) playSound(name);
}

/** Follows a view as it changes: lines for a screen reader, sounds, and the latest call. */
export function useNarration(view: GameView): { lines: Moment[]; call: Moment["call"] } {
  const told = useRef<Set<string> | undefined>(undefined);
  const [lines, setLines] = useState<Moment[]>([]);
  const [call, setCall] = useState<Moment["call"]>();

  // Any line may hold the name that was erased.
  useLayoutEffect(() => setLines([]), [view.erased]);

  useLayoutEffect(() => {
    const isOver = view.phase.endsWith("_over");
    const moments = story(view);
    const before = told.current;
    told.current = new Set(moments.map(({ key }) => key));
    const onArrival = moments.slice(-(isOver ? [...ending(view)].length : LINES_ON_ARRIVAL));
    const news = before ? moments.filter(({ key }) => !before.has(key)) : onArrival;
    if (news.length === 0) return;
    const isOlder = (line: Moment) => news.every(({ key }) => key !== line.key);
    setLines((said) => [...said.filter(isOlder), ...news].slice(-LINES_KEPT));
    if (!before) return;
    for (const name of new Set(news.map((moment) => moment.sound))) if (name) sound(name);
    for (const moment of news) if (moment.call) setCall(moment.call);
  }, [view]);

  // What a take-back has undone is unsaid.
  useLayoutEffect(() => {
    if (!view.taken_back) return;
    setLines((said) => said.filter(({ key }) => told.current?.has(key)));
    setCall(undefined);
  }, [view.taken_back?.ply]);

  useTimer(call, CALL_MS, () => setCall(undefined));

  return { lines, call };
}
