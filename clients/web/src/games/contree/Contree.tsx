/** Contrée and Coinche: one game, won by auction, with two sets of usual rules. */
import { useLayoutEffect } from "preact/hooks";
import { DEALINGS } from "../../protocol";
import type { Game, Games } from "../shared/game";
import { auction } from "./auction";
import { explanation, scoreLines } from "./scoring";

const contree: Game = {
  dealing: DEALINGS.contree,
  auction,
  scoring: { scoreLines, explanation },
};

/** A component, so that the games load, wait out an outage and fail as any lazy part does. */
export default function Contree({ onLoad }: { onLoad: (games: Games) => void }) {
  useLayoutEffect(() => onLoad({ contree, coinche: contree }), []);
  return null;
}
