/** The server gives each token once, so the browser that received it is the one to keep it. */
import type { Role } from "../../../protocol";
import { recall, remember } from "../../../state/storage";
import { Store } from "../../../state/store";

/** A browser has one token of each kind, so that an organiser can also play. */
export type Kind = "staff" | "player";

export const kindOf = ({ role }: Role): Kind =>
  role === "organiser" || role === "helper" ? "staff" : "player";

export const ownToken = (id: string, kind: Kind) => recall<string>(`${kind}.${id}`);

export const keepOwnToken = (id: string, kind: Kind, token?: string) =>
  remember(`${kind}.${id}`, token);

/** Tokens that this browser was given to pass on. The organiser's view says whose each is. */
export const issued = (id: string) => recall<string[]>(`issued.${id}`) ?? [];

/** Tells of new ones: a command's diff may have been drawn before its answer brings them. */
export const issuing = new Store({});

export function keepIssued(id: string, tokens: string[]): void {
  remember(`issued.${id}`, [...issued(id), ...tokens]);
  issuing.update({});
}
