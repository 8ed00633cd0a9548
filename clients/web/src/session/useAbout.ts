import { useEffect, useState } from "preact/hooks";
import type { About } from "../protocol";
import { request } from "./http";

/** What the server says of a table: above all the link for others, which the address bar may not hold. */
export function useAbout(id: string, online = true): Partial<About> | undefined {
  const [about, setAbout] = useState<Partial<About>>();
  useEffect(() => {
    if (!online) return;
    request<About>(`/api/tables/${id}`).then(setAbout, () =>
      setAbout((known) => known ?? { url: `${location.origin}/t/${id}` }),
    );
  }, [id, online]);
  return about;
}
