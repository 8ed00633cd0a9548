/** How long this person takes over a card, so that a card played for them takes as long. */
import { recall, remember } from "../../state/storage";

const TIMES_KEPT = 20;
/** Any longer was an interruption. */
const LONGEST_MS = 12_000;
const SHORTEST_MS = 700;
/** Until the person's own times have pushed them out. */
const USUAL_MS = [1500, 2200, 3000, 4200];

const between = (least: number, most: number) => least + Math.random() * (most - least);
const times = () => recall<number[]>("thinking") ?? [];

/** Note how long a real choice took. */
export function noteThinking(ms: number): void {
  if (ms < LONGEST_MS) remember("thinking", [...times(), Math.round(ms)].slice(-TIMES_KEPT));
}

/** Like one of those times, and well within a clock of so many seconds, if there is one. */
export function thinkingTime(clock: number): number {
  const own = times();
  const among = [...own, ...USUAL_MS.slice(own.length)];
  const like = among[Math.floor(between(0, among.length))] ?? 0;
  const ms = Math.max(like, SHORTEST_MS) * between(0.85, 1.15);
  return clock ? Math.min(ms, clock * between(500, 750)) : ms;
}
