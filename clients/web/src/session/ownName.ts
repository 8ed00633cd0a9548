/** Keeping someone's name at a table in step with the one that they chose in this browser. */

import { useEffect } from "preact/hooks";
import LANGUAGES from "#words/languages";
import { language } from "../locales/language";
import type { View } from "../protocol";
import { prefer, preferences } from "../state/preferences";
import { recall, remember } from "../state/storage";
import type { Connection } from "./connection";
import { isBorrowed } from "./identity";

export const guestName = () => LANGUAGES[language()].guest;
export const isGuest = (name: string) =>
  Object.values(LANGUAGES).some(({ guest }) => guest === name.replace(/ \(\d+\)$/, ""));
export const isNameless = ({ you }: View) => isGuest(you.name) && !preferences.value.name;

/** Whether the table took the name. A friend who has borrowed this tab does not rename its owner. */
export async function rename(connection: Connection, name: string): Promise<boolean> {
  if (!(await connection.send({ type: "rename", name }))) return false;
  if (!isBorrowed(connection.id)) {
    prefer({ name });
    remember(`name.${connection.id}`, name);
  }
  return true;
}

/** The table knows a token by its first name, so one that was chosen since has to be sent. */
async function takeChosenName(connection: Connection): Promise<void> {
  const { view, online } = connection.value;
  if (!view || !online || isBorrowed(connection.id)) return;
  // Where a name was erased, only one that is typed there takes the pseudonym's place.
  if (view.erased && /^Anon \d/.test(view.you.name)) return;
  const { name } = preferences.value;
  // A name that came with a private link or a claimed seat stays until another is chosen.
  const isChosenSince = name !== (recall<string>(`name.${connection.id}`) ?? name);
  const isBetter = isChosenSince || (isGuest(view.you.name) && !isGuest(name));
  if (name && isBetter) await rename(connection, name);
  else remember(`name.${connection.id}`, name);
}

/** Take up the chosen name on connecting, on coming back from another tab, and when called. */
export function useChosenName(connection: Connection): () => Promise<void> {
  const take = () => takeChosenName(connection);
  useEffect(() => {
    take();
    addEventListener("focus", take);
    return () => removeEventListener("focus", take);
  }, [connection.value.online]);
  return take;
}
