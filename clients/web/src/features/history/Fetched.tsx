import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "#words/history/common";
import common from "#words/ui/common";
import { Refused } from "../../session/http";
import { explain } from "../../session/refusals/explain";
import { Button } from "../../ui/Button";

interface Props<T> {
  load: () => Promise<T>;
  children: (answer: T) => ComponentChildren;
}

/** What the server answers, once it has; or why it did not, and a way to ask again. */
export function Fetched<T>({ load, children }: Props<T>) {
  const [state, setState] = useState<T | Refused>();
  function ask() {
    setState(undefined);
    load().then(setState, setState);
  }
  useEffect(ask, []);
  if (!state) return <p role="status">{t.loading}</p>;
  if (!(state instanceof Refused)) return <>{children(state)}</>;
  if (state.code === "not_found" || state.reason === "not_shared")
    return <p role="alert">{state.reason ? explain(state) : t.unknown}</p>;
  return (
    <p class="row" role="alert">
      {explain(state)}
      <Button look="small" onClick={ask}>
        {common.retry}
      </Button>
    </p>
  );
}
