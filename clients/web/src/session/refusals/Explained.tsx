import type { Refusal } from "../../protocol";
import { explain } from "./explain";

export default function Explained({ refusal }: { refusal: Partial<Refusal> }) {
  return explain(refusal);
}
