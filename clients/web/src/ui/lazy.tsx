import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../locales/language";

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

type Load<P> = () => Promise<{ default: FunctionComponent<P> }>;

/** The files of a part, as the build lists them. The build also writes its script into `load`. */
function filesOf<P>(load: Load<P>): string[] {
  const list = document.querySelector<HTMLMetaElement>("meta[name=lazy-parts]")?.content ?? "";
  const parts = list.split(",").map((part) => part.split(" "));
  const names = parts.find(([script]) => String(load).includes(`/${script}`)) ?? [];
  return names.map((name) => `/assets/${name}`);
}

/**
 * Bring files into the browser's cache. A fetch can be tried again, whereas an import that has
 * failed once fails for as long as the page lives.
 */
async function download(paths: string[]): Promise<boolean> {
  const fetched = paths.map(async (path) => {
    const answer = await fetch(path);
    await answer.blob();
    return answer.status < 500;
  });
  return Promise.all(fetched).then(
    (answered) => answered.every(Boolean),
    () => false,
  );
}

function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

const ahead = new Set<string>();

/** At the first tap or key, fetch the parts: they then open at once, and in an outage too. */
export function usePrefetch(): void {
  useLayoutEffect(() => {
    const done = new AbortController();
    const prefetch = () => {
      done.abort();
      download([...ahead]);
    };
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, prefetch, { signal: done.signal });
    return () => done.abort();
  }, []);
}

/**
 * A component whose code and styles are fetched when it is first shown, or by `usePrefetch`.
 * `load` is written `() => import("./Part")`. With `prefetch: false`, nothing else fetches it.
 */
export function lazy<P extends object>(
  load: Load<P>,
  { prefetch = true } = {},
): FunctionComponent<P> {
  const files = filesOf(load);
  if (prefetch) for (const path of files) ahead.add(path);
  let Loaded: FunctionComponent<P> | undefined;
  return (props) => {
    const [state, setState] = useState<"loading" | "waiting" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      let isShown = true;
      async function bring() {
        while (isShown && !(await download(files))) {
          setState("waiting");
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
        }
        if (!isShown) return;
        const styles = files.filter((path) => path.endsWith(".css")).map(addStyles);
        Loaded = (await Promise.all([load(), ...styles]))[0].default;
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
