/** Each game's rules page and lesson, and their addresses. */
import type { FunctionComponent } from "preact";
import type { GameName } from "../protocol";
import { lazy } from "../ui/lazy";
import type { Terms } from "./shared/terms";

interface Guide {
  Rules: FunctionComponent<{ terms: Terms }>;
  Lesson: FunctionComponent<{ game: GameName }>;
}

const classic: Guide = {
  Rules: lazy(() => import("./classic/learn/Rules")),
  Lesson: lazy(() => import("./classic/learn/Lesson"), { prefetch: false }),
};

const contree: Guide = {
  Rules: lazy(() => import("./contree/learn/Rules"), { prefetch: false }),
  Lesson: lazy(() => import("./contree/learn/Lesson"), { prefetch: false }),
};

export const GUIDES: Record<GameName, Guide> = { classic, contree, coinche: contree };

export const guidePath = (page: "rules" | "learn", game: GameName) =>
  game === "classic" ? `/${page}` : `/${page}/${game}`;
