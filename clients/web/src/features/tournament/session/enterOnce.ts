/** An entry has a key until it is answered, so that the server knows a second try for the same one. */
import { recallInTab, rememberInTab } from "../../../state/storage";
import type { OpenTournament } from "./context";

interface Unanswered {
  key: string;
  players: string[];
}

const unanswered = (id: string) => recallInTab<Unanswered>(`entering.${id}`);

export function newKey(): string {
  const digits = (byte: number) => byte.toString(16).padStart(2, "0");
  return Array.from(crypto.getRandomValues(new Uint8Array(24)), digits).join("");
}

export async function enterOnce({ id, send }: OpenTournament, players: string[], name?: string) {
  const key = unanswered(id)?.key ?? newKey();
  rememberInTab(`entering.${id}`, { key, players });
  const answer = await send({ type: "enter", players, name, key });
  rememberInTab(`entering.${id}`, undefined);
  return answer;
}

/** Whether this tab has sent these players, and heard nothing back. */
export const isEntering = (id: string, players: string[]) =>
  `${unanswered(id)?.players}` === `${players}`;
