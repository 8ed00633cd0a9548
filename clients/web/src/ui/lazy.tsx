import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { strings } from "../language";

const t = strings(
  { failed: "This part did not load.", reload: "Reload the page" },
  { failed: "Cette partie de la page ne s’est pas chargée.", reload: "Recharger la page" },
);

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(
  load: () => Promise<{ default: FunctionComponent<P> }>,
): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return (props) => {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      load().then(
        (module) => {
          Loaded = module.default;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "loading") return <div aria-busy="true" />;
    return (
      <p class="row" role="alert">
        {t.failed}
        <button type="button" class="button small" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </p>
    );
  };
}
