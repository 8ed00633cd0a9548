import { SEATS } from "../../games/shared/seats";
import type { Level, View } from "../../protocol";
import { useTable } from "../../session/context";
import { prefer, preferences } from "../../state/preferences";
import { LevelChoice } from "./LevelChoice";

const levelsAt = ({ seats }: View) => [...new Set(seats.flatMap(({ level }) => level ?? []))];

/** A new bot plays as those who are seated do, if they are all alike. */
export function nextLevel(view: View): Level {
  const [level, other] = levelsAt(view);
  return level && !other ? level : preferences.value.level;
}

/** The level of all the table's bots, seated or to come. */
export function BotsLevel() {
  const { view, send } = useTable();
  function choose(level: Level) {
    prefer({ level });
    for (const seat of SEATS)
      if (view.seats[seat].kind === "bot") send({ type: "bot", seat, level });
  }
  return (
    <LevelChoice value={levelsAt(view).length > 1 ? "mixed" : nextLevel(view)} onChange={choose} />
  );
}
