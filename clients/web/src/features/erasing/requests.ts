/** Every failure is a `Refused`. */
import words from "#words/erasing/common";
import { isolate } from "../../locales/language";
import type { Erased } from "../../protocol";
import { Refused, request } from "../../session/http";

/** Erase a name from the table or the tournament at a route, and say what has taken its place. */
export async function eraseAt(path: string, token?: string, whose = {}): Promise<string> {
  const { pseudonym } = await request<Erased>(`${path}/erase`, whose, token);
  return words.erased({ pseudonym: isolate(pseudonym) });
}

/** Delete what is at a route. Its page hears of that as everyone else's does. */
export async function deleteAt(path: string, token?: string): Promise<undefined> {
  let refusal: Refused | undefined;
  try {
    const headers = { authorization: `Bearer ${token}` };
    const answer = await fetch(path, { method: "DELETE", headers });
    if (!answer.ok) refusal = (await answer.json()).error;
  } catch {
    throw new Refused("offline");
  }
  if (refusal) throw new Refused(refusal.code, refusal.message, refusal.reason);
}
