import type { Options } from "../protocol";
import { prefer } from "../state/preferences";
import { useTable } from "../table/context";
import { GameChoice } from "./GameChoice";

/** The host's choice of game, which their home page then offers too. */
export function TableGame() {
  const { view, send } = useTable();
  const choose = (game: Options["game"]) => {
    prefer({ game });
    send({ type: "options", options: { game } });
  };
  return <GameChoice value={view.options.game} onChange={choose} />;
}
