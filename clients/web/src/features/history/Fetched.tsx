import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "#words/history/common";
import common from "#words/ui/common";
import type { Explain } from "../../session/attempt";
import { Refused } from "../../session/http";
import { explain as explainAny } from "../../session/refusals/explain";
import { Button } from "../../ui/Button";

interface Props<T> {
  load: () => Promise<T>;
  loading?: string;
  explain?: Explain;
  children: (answer: T) => ComponentChildren;
}

const whyNot: Explain = (refusal) =>
  refusal.code === "not_found" && !refusal.reason ? t.unknown : explainAny(refusal);

/** What the server answers, once it has; or why it did not, and a way to ask again. */
export function Fetched<T>({ load, loading = t.loading, explain = whyNot, children }: Props<T>) {
  const [state, setState] = useState<T | Refused>();
  function ask() {
    setState(undefined);
    load().then(setState, setState);
  }
  useEffect(ask, []);
  if (!state) return <p role="status">{loading}</p>;
  if (!(state instanceof Refused)) return children(state);
  if (state.code === "not_found" || state.reason === "not_shared")
    return <p role="alert">{explain(state)}</p>;
  return (
    <p class="row" role="alert">
      {explain(state)}
      <Button look="small" onClick={ask}>
        {common.retry}
      </Button>
    </p>
  );
}
