/** Fetching a hand's review, which ends in the review or in why there is none. */

import { useEffect, useState } from "preact/hooks";
import type { ReviewedHand } from "../../protocol";
import { Refused } from "../../session/http";
import { askAt } from "../history/source";

const RETRY_MS = 1500;
/** Long enough for a server that has only just started to compile its solver. */
const PATIENCE_MS = 180_000;

export const unreadable = () => new Refused("unreadable");

/** Ask until the server has time to answer, or nobody is waiting any more. */
async function fetchReview(root: string, hand: number, left: AbortSignal): Promise<ReviewedHand> {
  for (;;) {
    try {
      return await askAt<ReviewedHand>(root, `/hands/${hand}/review`);
    } catch (error) {
      if (!(error instanceof Refused)) throw unreadable();
      if (error.code !== "busy") throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      if (left.aborted) throw error;
    }
  }
}

/** It is fetched again whenever `attempt` changes. */
export function useReview(root: string, hand: number, attempt: number) {
  const [state, setState] = useState<ReviewedHand | Refused>();
  useEffect(() => {
    const waiting = new AbortController();
    function end(outcome?: ReviewedHand | Refused) {
      if (!waiting.signal.aborted) setState(outcome);
      waiting.abort();
      clearTimeout(patience);
    }
    const patience = setTimeout(end, PATIENCE_MS, new Refused("slow"));
    fetchReview(root, hand, waiting.signal).then(end, end);
    return () => {
      end();
      setState(undefined);
    };
  }, [root, hand, attempt]);
  return state;
}
