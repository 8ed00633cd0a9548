import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { strings } from "../language";

const RETRY_MS = 2000;

const t = strings(
  {
    waiting: "This part will load as soon as the server answers.",
    failed: "This part did not load.",
    reload: "Reload the page",
  },
  {
    waiting: "Cette partie de la page se chargera dès que le serveur répondra.",
    failed: "Cette partie de la page ne s’est pas chargée.",
    reload: "Recharger la page",
  },
);

/**
 * Bring the lazy parts, which are small, into the browser's cache. A fetch can be tried again,
 * whereas an import that has failed once fails for as long as the page lives.
 */
async function download(): Promise<boolean> {
  const paths = document.querySelector<HTMLMetaElement>("meta[name=lazy-parts]")?.content ?? "";
  const fetched = paths.split(" ").map(async (path) => {
    const answer = await fetch(path);
    await answer.blob();
    return answer.status < 500;
  });
  return Promise.all(fetched).then(
    (answered) => answered.every(Boolean),
    () => false,
  );
}

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(
  load: () => Promise<{ default: FunctionComponent<P> }>,
): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return (props) => {
    const [state, setState] = useState<"loading" | "waiting" | "loaded" | "failed">("loading");
    useEffect(() => {
      let isShown = true;
      async function bring() {
        while (isShown && !(await download())) {
          setState("waiting");
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
        }
        if (!isShown) return;
        Loaded = (await load()).default;
        setState("loaded");
      }
      // It fails when a new release has replaced this page's files.
      if (!Loaded) bring().catch(() => setState("failed"));
      return () => {
        isShown = false;
      };
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "loading") return <div aria-busy="true" />;
    if (state === "waiting") return <p role="alert">{t.waiting}</p>;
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
