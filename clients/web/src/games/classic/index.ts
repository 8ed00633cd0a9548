/** Classic Belote: five cards each, one turned up, and two rounds to take. */
import { DEALINGS } from "../../protocol";
import type { Game } from "../shared/game";
import { auction } from "./auction";

export const classic: Game = {
  dealing: DEALINGS.classic,
  auction,
};
