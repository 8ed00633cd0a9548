import t from "#words/game/game";
import type { GameName } from "../../protocol";

interface Length {
  target: number;
  hands?: number;
}

export const lengthInBrief = ({ target, hands = 0 }: Length) => t.length({ target, hands });

export const termsInBrief = ({ game, ...length }: Length & { game: GameName }) =>
  `${t.names[game]} · ${lengthInBrief(length)}`;
