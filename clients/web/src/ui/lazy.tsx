import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import t from "#words/ui/lazy";
import { download, downloadPatiently } from "../browser/download";
import { language } from "../locales/language";
import { inLanguage, loadWords } from "../locales/loading";
import { Button } from "./Button";

type Load<T> = () => Promise<{ default: T }>;

/** The files of a part, as the build lists them. The build also writes its script into `load`. */
function filesOf(load: Load<unknown>): string[] {
  const list = document.querySelector<HTMLMetaElement>("meta[name=lazy-parts]")?.content ?? "";
  const parts = list.split(",").map((part) => part.split(" "));
  const names = parts.find(([script]) => String(load).includes(`/${script}`)) ?? [];
  return names.map((name) => `/assets/${name}`);
}

function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** A part's default export, with its styles and its words, which `import()` alone leaves out. */
export async function loadPart<T>(load: Load<T>): Promise<T> {
  const files = filesOf(load);
  const styles = files.filter((path) => path.endsWith(".css")).map(addStyles);
  const words = loadWords(files.filter((path) => path.includes("*")));
  return (await Promise.all([load(), words, ...styles]))[0].default;
}

const ahead = new Set<string>();

/** At the first tap or key, fetch the parts: they then open at once, and in an outage too. */
export function usePrefetch(): void {
  useLayoutEffect(() => {
    const done = new AbortController();
    const prefetch = () => {
      done.abort();
      download(inLanguage(ahead));
    };
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, prefetch, { signal: done.signal });
    return () => done.abort();
  }, [language()]);
}

/**
 * A component whose code and styles are fetched when it is first shown, or by `usePrefetch`.
 * `load` is written `() => import("./Part")`. With `prefetch: false`, nothing else fetches it.
 */
export function lazy<P extends object>(
  load: Load<FunctionComponent<P>>,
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
        await downloadPatiently(inLanguage(files), () => {
          setState("waiting");
          return isShown;
        });
        if (!isShown) return;
        Loaded = await loadPart(load);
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
        <Button look="small" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </p>
    );
  };
}
