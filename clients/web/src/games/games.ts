/** The only place that picks a game. */
import type { GameName } from "../protocol";
import { classic } from "./classic";
import type { Game, Games } from "./shared/game";

const loaded: Games = { classic };

export const addGames = (games: Games) => Object.assign(loaded, games);
export const isLoaded = (name: GameName = "classic") => name in loaded;

/** The game of a view, its options, a record or a review. Any but the default needs `WithGames`. */
export function gameOf({ game = "classic" }: { game?: GameName } = {}): Game {
  const found = loaded[game];
  if (!found) throw new Error(`${game} is not loaded`);
  return found;
}

/** How many cards each seat holds during the bidding. */
export const dealtFirst = ({ dealing }: Game) => dealing.packets.reduce((sum, size) => sum + size);
