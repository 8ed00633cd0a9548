/** Whose tournament this tab shows: the browser's own links, or one that it has borrowed. */
import { useEffect, useState } from "preact/hooks";
import type { Role, Tournament } from "../protocol";
import { recall, recallInTab, remember, rememberInTab } from "../state/storage";
import { Store } from "../state/store";
import { type Kind, keepOwnToken, kindOf, ownToken } from "./tokens";

/** Tells the page that its tokens have changed, in this tab or another. */
export const identities = new Store({});

addEventListener("storage", ({ key }) => {
  if (/^rebelote\.(staff|player)\./.test(key ?? "")) identities.update({});
});

export const borrowedToken = (id: string, kind: Kind) => recallInTab<string>(`${kind}.${id}`);

export const tokenOf = (id: string, kind: Kind) => borrowedToken(id, kind) ?? ownToken(id, kind);

/** Use a token in this tab alone; with none, go back to the browser's own. */
export function borrow(id: string, kind: Kind, token?: string): void {
  rememberInTab(`${kind}.${id}`, token);
  identities.update({});
}

export function own(id: string, kind: Kind, token?: string): void {
  keepOwnToken(id, kind, token);
  borrow(id, kind);
}

/** Give up the token that this tab uses. */
export const drop = (id: string, kind: Kind) => (borrowedToken(id, kind) ? borrow : own)(id, kind);

/** Whoever enters a pair is given both its tokens, their own first. */
export const keepPair = (id: string, tokens?: string[]) => remember(`pair.${id}`, tokens);

export function partnerOf(id: string, token?: string): string | undefined {
  const [first, second] = recall<string[]>(`pair.${id}`) ?? [];
  return first === token ? second : undefined;
}

/** There is none if the server does not say. */
async function roleOf(id: string, token: string): Promise<Role | undefined> {
  const headers = { authorization: `Bearer ${token}` };
  return fetch(`/api/tournaments/${id}`, { headers })
    .then((answer): Promise<Partial<Tournament>> => answer.json())
    .then(
      ({ you }) => you,
      () => undefined,
    );
}

/** The role of a token other than the page's, asked again whenever `moment` changes. */
export function useRole(id: string, token?: string, moment?: unknown): Role | undefined {
  const [role, setRole] = useState<Role | undefined>(undefined);
  useEffect(() => {
    if (token) roleOf(id, token).then(setRole);
  }, [token, moment]);
  return token ? role : undefined;
}

/** Take a private link. It displaces the browser's own only if that one has been ended. */
export async function adopt(id: string, token: string, role: Role): Promise<void> {
  const kind = kindOf(role);
  const held = ownToken(id, kind);
  const isFree = !held || held === token || (await roleOf(id, held))?.role === "visitor";
  (isFree ? own : borrow)(id, kind, token);
}
