import type { GameName } from "../../protocol";

/** In French, the double is what each game is named after: contrer, or coincher. */
export const doubleStems = (game?: GameName) =>
  game === "coinche" ? { stem: "coinch", Stem: "Coinch" } : { stem: "contr", Stem: "Contr" };

export type Stems = ReturnType<typeof doubleStems>;
