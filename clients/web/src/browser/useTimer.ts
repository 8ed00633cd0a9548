import { useEffect } from "preact/hooks";

/** Act after `ms`, counted afresh whenever `since` changes. Nothing is due while there is none. */
export function useTimer(since: unknown, ms: number, act: () => void): void {
  useEffect(() => {
    if (!since) return;
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, [since]);
}
