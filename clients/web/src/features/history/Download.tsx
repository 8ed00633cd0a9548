import type { ComponentChildren } from "preact";
import { useAttempt } from "../../session/attempt";
import { Refused } from "../../session/http";
import { tokenFor } from "../../session/identity";
import { explain } from "../../session/refusals/explain";
import { Icon } from "../../ui/Icon";
import { idOf, routeOf } from "./source";

/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 600_000;

async function fetchFile(route: string, token?: string): Promise<Blob> {
  let refusal: Refused;
  try {
    const answer = await fetch(
      route,
      token ? { headers: { authorization: `Bearer ${token}` } } : {},
    );
    if (answer.ok) return await answer.blob();
    refusal = (await answer.json()).error;
  } catch {
    throw new Refused("offline");
  }
  throw new Refused(refusal.code, refusal.message, refusal.reason);
}

interface Props {
  root: string;
  path: string;
  file: string;
  look?: string;
  children: ComponentChildren;
}

/** A link to a file, which the page fetches itself, since a plain link cannot send a token. */
export function Download({ root, path, file, look = "", children }: Props) {
  const { attempt, problem } = useAttempt(explain);
  const route = routeOf(root) + path;
  function save(event: Event) {
    event.preventDefault();
    attempt(async () => {
      const href = URL.createObjectURL(await fetchFile(route, tokenFor(idOf(root))));
      Object.assign(document.createElement("a"), { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    });
  }
  return (
    <>
      <a class={`button ${look}`} href={route} download={file} onClick={save}>
        <Icon name="download" /> {children}
      </a>
      {problem}
    </>
  );
}
