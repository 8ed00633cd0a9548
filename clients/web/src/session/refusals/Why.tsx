import type { Refusal } from "../../protocol";
import { lazy } from "../../ui/lazy";
import { outageText } from "./outages";

const Explained = lazy(() => import("./Explained"));

/** `explain` for the first screen: a server that has just refused can also send the words. */
export function Why({ refusal }: { refusal: Partial<Refusal> }) {
  return outageText(refusal.code) ?? <Explained refusal={refusal} />;
}
