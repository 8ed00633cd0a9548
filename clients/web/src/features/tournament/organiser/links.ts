/** Which of the tokens that this browser was given still open something, and what. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Role } from "../../../protocol";
import { useStore } from "../../../state/store";
import { useTournament } from "../session/context";
import { issued, issuing } from "../session/tokens";

type HeldLink = Role & { token: string };

const members = new Map<string, string>();

export const newToken = () => bytesToHex(randomBytes(16));

/** The hash by which the server knows a token's holder. */
export function memberOf(token: string): string {
  const member =
    members.get(token) ??
    btoa(String.fromCharCode(...sha256(utf8ToBytes(token)).slice(0, 15)))
      .replace(/\+/g, "-")
      .replace(/\//g, "_");
  members.set(token, member);
  return member;
}

/** A link that was replaced, even from another device, is left out. */
export function useHeldLinks(): HeldLink[] {
  const { id, view } = useTournament();
  useStore(issuing);
  return issued(id).flatMap((token) => {
    const role = view.links?.[memberOf(token)];
    return role ? { ...role, token } : [];
  });
}
