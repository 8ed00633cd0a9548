/** Each game's rules page and lesson. */
import type { FunctionComponent } from "preact";
import type { Terms } from "../../games/shared/terms";
import type { GameName } from "../../protocol";
import { lazy } from "../../ui/lazy";

interface Guide {
  Rules: FunctionComponent<{ terms: Terms }>;
  Lesson: FunctionComponent<{ game: GameName }>;
}

const classic: Guide = {
  Rules: lazy(() => import("./classic/Rules")),
  Lesson: lazy(() => import("./classic/Lesson"), { prefetch: false }),
};

const contree: Guide = {
  Rules: lazy(() => import("./contree/Rules"), { prefetch: false }),
  Lesson: lazy(() => import("./contree/Lesson"), { prefetch: false }),
};

export const GUIDES: Record<GameName, Guide> = { classic, contree, coinche: contree };
