import { useState } from "preact/hooks";
import { recallInTab, rememberInTab } from "./storage";

/** State that outlives its component and a reload. */
export function useTabState<T>(key: string, initial: T): [T, (now: T) => void] {
  const [value, show] = useState(recallInTab<T>(key) ?? initial);
  function change(now: T) {
    rememberInTab(key, now);
    show(now);
  }
  return [value, change];
}

/** What is being typed or chosen. It outlives its dialog and a reload, until it is dropped. */
export function useDraft<T = string>(
  key: string,
  initial: NoInfer<T>,
): [draft: T, change: (draft: T) => void, drop: () => void] {
  const [draft, change] = useTabState<T | undefined>(`draft.${key}`, undefined);
  return [draft ?? initial, change, () => change(undefined)];
}
