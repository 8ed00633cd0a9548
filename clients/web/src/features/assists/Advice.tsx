import type { GameView, Hint } from "../../protocol";
import { hintText } from "./hints";

/** A hint in words. It is a part of its own, since they are many and few people ask. */
export default function Advice({ hint, view }: { hint: Hint; view: GameView }) {
  return <>{hintText(hint, view)}</>;
}
