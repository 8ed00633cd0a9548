/** Classic Belote: five cards each, one turned up, and two rounds to take. */
import { DEALINGS } from "../../protocol";
import { lazy } from "../../ui/lazy";
import type { Game } from "../games";
import { auction } from "./auction";
import { houseRules } from "./houseRules";
import { explanation, scoreLines } from "./scoring";

export const classic: Game = {
  dealing: DEALINGS.classic,
  auction,
  scoreLines,
  explanation,
  targets: [501, 1001],
  houseRules,
  Rules: lazy(() => import("./learn/Rules")),
  Lesson: lazy(() => import("./learn/Lesson")),
};
