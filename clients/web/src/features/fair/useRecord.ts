/** Fetching a finished hand's record, to hold it against this browser's evidence. */

import { useEffect, useState } from "preact/hooks";
import type { HandRecord } from "../../protocol";
import { askAt } from "../history/source";

type Fetched = { record: HandRecord } | "unreachable" | undefined;

const PATIENCE_MS = 15_000;

/** It is fetched again whenever `attempt` changes. */
export function useRecord(root: string, hand: number, attempt: number): Fetched {
  const [fetched, setFetched] = useState<Fetched>();
  useEffect(() => {
    let wanted = true;
    const answer = (outcome: Fetched) => {
      clearTimeout(patience);
      if (wanted) setFetched(outcome);
    };
    // A server must not escape the check by never answering.
    const patience = setTimeout(answer, PATIENCE_MS, "unreachable");
    setFetched(undefined);
    askAt<HandRecord>(root, `/hands/${hand}`).then(
      (record) => answer({ record }),
      () => answer("unreachable"),
    );
    return () => {
      wanted = false;
    };
  }, [root, hand, attempt]);
  return fetched;
}
