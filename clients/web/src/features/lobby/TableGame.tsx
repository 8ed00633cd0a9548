import { termsIn } from "../../games/shared/terms";
import type { GameName } from "../../protocol";
import { useTable } from "../../session/context";
import { optionsAt } from "../../session/hostedOptions";
import { prefer } from "../../state/preferences";
import { GameChoice } from "./GameChoice";

/** The host's choice of game. Each comes back as it was left here, or else as last hosted. */
export function TableGame() {
  const { id, view, send } = useTable();
  function choose(game: GameName) {
    prefer({ game });
    send({ type: "options", options: termsIn({ ...optionsAt(id, game), game }) });
  }
  return <GameChoice value={view.options.game} onChange={choose} />;
}
