import { termsIn } from "../game/terms";
import { hostedOptions } from "../net/hostedOptions";
import type { GameName, Options } from "../protocol";
import { prefer } from "../state/preferences";
import { recallInTab, rememberInTab } from "../state/storage";
import { useTable } from "../table/context";
import { GameChoice } from "./GameChoice";

/** The host's choice of game. Each comes back as it was left here, or else as last hosted. */
export function TableGame() {
  const { id, view, send } = useTable();
  const keyOf = (game: GameName) => `terms.${id}.${game}`;
  function choose(game: GameName) {
    rememberInTab(keyOf(view.options.game), view.options);
    prefer({ game });
    const before = recallInTab<Options>(keyOf(game)) ?? hostedOptions(game);
    send({ type: "options", options: termsIn({ ...before, game }) });
  }
  return <GameChoice value={view.options.game} onChange={choose} />;
}
