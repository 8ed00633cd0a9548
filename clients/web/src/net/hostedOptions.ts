/** The options that this browser last hosted with, for its next lobby to start from. */
import type { Options, View } from "../protocol";
import { recall, remember } from "../state/storage";
import { hasCompany } from "./visitedTables";

export const hostedOptions = () => recall<Partial<Options>>("hosted.options") ?? {};

export const noteNewLobby = (id: string) => remember("hosted.lobby", id);

/** A quick game with bots is not hosting, and a lent role brings someone else's options. */
export function noteOptions(id: string, view: View): void {
  if (!view.you.host || view.owner) return;
  if (id !== recall("hosted.lobby") && !hasCompany(view)) return;
  // A new table must not be born locked against its guests, or public without a word.
  const { name: _name, listed: _listed, locked: _locked, ...carried } = view.options;
  remember("hosted.options", carried);
}
