import type { Fixture as Game, Refusal } from "../../../protocol";
import { Calls } from "../call/Calls";
import { Fixture } from "./Fixture";
import { TurnedAway } from "./TurnedAway";

type Props = { fixture: Game } | { table: string; refusal: Refusal } | { path: string };

/** One lazy part for all three, since each part costs the first screen its name. */
export default function AtTable(props: Props) {
  if ("path" in props) return <Calls {...props} />;
  return "fixture" in props ? <Fixture {...props} /> : <TurnedAway {...props} />;
}
