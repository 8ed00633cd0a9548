import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { Command, Seat, View } from "../protocol";

export type DialogName =
  | "menu"
  | "people"
  | "invite"
  | "chat"
  | "sheet"
  | "lastTrick"
  | "rules"
  | "options"
  | "moveSeat"
  | "name";

/** What every part of a table's page may use. */
export interface Table {
  id: string;
  view: View;
  send: (command: Command) => Promise<boolean>;
  connection: Connection;
  /** Open a dialog, or with no name close it. The people's dialog can be about one seat. */
  open: (dialog?: DialogName, seat?: Seat) => void;
  /** Send a command under a proper name, asking for one first if need be. */
  sendNamed: (command: Command) => void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export const useTable = () => useContext(TableContext) as Table;

export const inHand = (view: View) => view.phase === "bidding" || view.phase === "play";
export const inMatch = (view: View) => inHand(view) || view.phase === "hand_over";
export const isSeated = (view: View) => view.you.seat !== undefined;
