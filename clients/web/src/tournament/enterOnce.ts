import { recallInTab, rememberInTab } from "../state/storage";

/** Send an entry under a key that lasts until it is answered, so that a second try is the same entry. */
export async function enterOnce<T>(id: string, send: (key: string) => Promise<T>): Promise<T> {
  const digits = (byte: number) => byte.toString(16).padStart(2, "0");
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(24)), digits).join("");
  const key = recallInTab<string>(`entering.${id}`) ?? fresh;
  rememberInTab(`entering.${id}`, key);
  const answer = await send(key);
  rememberInTab(`entering.${id}`, undefined);
  return answer;
}

/** Whether an entry was sent from this tab and never answered. */
export const isEntering = (id: string) => recallInTab(`entering.${id}`) !== undefined;
