import { useState } from "preact/hooks";
import { recallInTab, rememberInTab } from "./storage";

/** What is being typed or chosen. It outlives its dialog and a reload, until it is dropped. */
export function useDraft<T = string>(
  key: string,
  initial: NoInfer<T>,
): [draft: T, change: (draft: T) => void, drop: () => void] {
  const [draft, show] = useState(recallInTab<T>(`draft.${key}`));
  function change(now?: T) {
    rememberInTab(`draft.${key}`, now);
    show(now);
  }
  return [draft ?? initial, change, () => change()];
}
