/** Links, and what this browser remembers of the tables that it has been to. */
import { recall, remember } from "../state/storage";

const RECENT_KEPT = 3;

export interface Visit {
  id: string;
  names: string[];
}

export const recentTables = () => recall<Visit[]>("recent") ?? [];

/** Put a table first among the recent ones, or with no names, drop it. */
export function noteVisit(id: string, names?: string[]): void {
  const others = recentTables().filter((visit) => visit.id !== id);
  remember("recent", (names ? [{ id, names }, ...others] : others).slice(0, RECENT_KEPT));
}

/** The path of the table in a link or a code, however it was typed or pasted. */
export function pathIn(typed: string): string | undefined {
  const [link = "", secret = ""] = (typed.split(/\/t\//i)[1] ?? typed).split("#");
  const id = link
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .replace(/[018]/g, (digit) => ({ 0: "O", 1: "I" })[digit] ?? "B");
  // After a whole link, what follows the id is the rest of someone's sentence.
  const bare = /\/t\//i.test(typed) ? id.slice(0, 12) : id;
  if (!/^[A-Z2-7]{12}$/.test(bare)) return undefined;
  return `/t/${bare}${secret && `#${secret}`}`;
}
