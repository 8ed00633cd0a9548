/** The hash of each duplicate round's seed, as this browser saw it while the seed was secret. */
import type { RoundLine, Tournament } from "../../../protocol";
import { recall, remember } from "../../../state/storage";

/** By round, then by draw. */
type Promised = Record<string, Record<string, string>>;

const kept = (id: string) => recall<Promised>(`seeds.${id}`) ?? {};

/** A round that is drawn again has new tables, and rightly a new seed. */
export const drawOf = (round: RoundLine) => round.games[1]?.table ?? "";

export const hashesSeen = (id: string, round: number) => kept(id)[round] ?? {};

/** Call it with every view. The first hash of a draw stands. */
export function witnessRounds(id: string, view: Tournament): void {
  for (const [number, round] of Object.entries(view.rounds)) {
    if (!round.seed_hash || round.seed) continue;
    const draws = hashesSeen(id, Number(number));
    if (drawOf(round) in draws) continue;
    const seen = { ...draws, [drawOf(round)]: round.seed_hash };
    remember(`seeds.${id}`, { ...kept(id), [number]: seen });
  }
}
