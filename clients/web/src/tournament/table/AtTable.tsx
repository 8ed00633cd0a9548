import type { Fixture as Game, Refusal } from "../../protocol";
import { Fixture } from "./Fixture";
import { TurnedAway } from "./TurnedAway";

type Props = { fixture: Game } | { table: string; refusal: Refusal };

/** One lazy part for both, since each part costs the first screen its name. */
export default function AtTable(props: Props) {
  return "fixture" in props ? <Fixture {...props} /> : <TurnedAway {...props} />;
}
