/** A table's past is read under a `root`: the table's own address `/t/ID`, or a share's `/s/CODE`. */
import { useEffect, useState } from "preact/hooks";
import type { About, Shared } from "../../protocol";
import { request } from "../../session/http";
import { tokenFor } from "../../session/identity";

export const isShare = (root: string) => root.startsWith("/s/");

export const idOf = (root: string) => root.slice(3);

export const routeOf = (root: string) =>
  `/api/${isShare(root) ? "shares" : "tables"}/${idOf(root)}`;

/** With this browser's token, which a locked table asks for. */
export const askAt = <T>(root: string, path: string, body?: object) =>
  request<T>(routeOf(root) + path, body, tokenFor(idOf(root)));

/** What the server says of the table or the share. The pages say why if it will not. */
export function useSource(root: string): Partial<About & Shared> {
  const [source, setSource] = useState({});
  useEffect(() => {
    askAt<About | Shared>(root, "").then(setSource, () => {});
  }, [root]);
  return source;
}
