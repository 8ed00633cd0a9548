import type { GameName } from "../../../protocol";

export const guidePath = (page: "rules" | "learn", game: GameName) =>
  game === "classic" ? `/${page}` : `/${page}/${game}`;
