import { useState } from "preact/hooks";
import { recallInTab, rememberInTab } from "./storage";

/** Text being typed, which outlives its dialog and a reload. Set it to "" once it is used. */
export function useDraft(key: string, initial = ""): [string, (typed: string) => void] {
  const [draft, show] = useState(recallInTab<string>(`draft.${key}`) ?? initial);
  return [
    draft,
    (typed) => {
      rememberInTab(`draft.${key}`, typed || undefined);
      show(typed);
    },
  ];
}
