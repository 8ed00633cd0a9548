/** The server gives each token once, so the browser that received it is the one to keep it. */
import type { Entered, Role } from "../protocol";
import { recall, remember } from "../state/storage";

/** A browser has one token of each kind, so that an organiser can also play. */
export type Kind = "staff" | "player";

export const kindOf = ({ role }: Role): Kind =>
  role === "organiser" || role === "helper" ? "staff" : "player";

export const ownToken = (id: string, kind: Kind) => recall<string>(`${kind}.${id}`);

export const keepOwnToken = (id: string, kind: Kind, token?: string) =>
  remember(`${kind}.${id}`, token);

/** Tokens that this browser was given to pass on. */
export interface Issued {
  /** By team number, in the order of its players. */
  teams: Record<string, (string | null)[]>;
  singles: { name: string; token: string }[];
  helper?: string;
}

export const issued = (id: string): Issued =>
  recall<Issued>(`issued.${id}`) ?? { teams: {}, singles: [] };

export function keepIssued(id: string, change: Partial<Issued>): void {
  remember(`issued.${id}`, { ...issued(id), ...change });
}

export function keepEntered(id: string, entered: Entered[]): void {
  const added = Object.fromEntries(entered.map(({ team, tokens }) => [team, tokens]));
  keepIssued(id, { teams: { ...issued(id).teams, ...added } });
}

export function keepReplaced(id: string, team: number, player: number, token: string): void {
  const { teams } = issued(id);
  const tokens = [0, 1].map((place) => (place === player ? token : (teams[team]?.[place] ?? null)));
  keepIssued(id, { teams: { ...teams, [team]: tokens } });
}
