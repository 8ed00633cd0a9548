import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useLayoutEffect(() => {
    const update = () => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [media]);
  return matches;
}

export function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const update = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return hidden;
}

/**
 * Keep the screen on where the browser allows. It drops the lock whenever the tab is hidden,
 * and WebKit gives it only just after a tap.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    const chances = new AbortController();
    let lock: WakeLockSentinel | undefined;
    async function take() {
      if (document.hidden || (lock && !lock.released)) return;
      const taken = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (chances.signal.aborted || (lock && !lock.released)) taken?.release();
      else lock = taken;
    }
    take();
    for (const chance of ["visibilitychange", "pointerup", "keydown"]) {
      document.addEventListener(chance, take, { signal: chances.signal });
    }
    return () => {
      chances.abort();
      lock?.release();
    };
  }, [wanted]);
}
