import t from "#words/history/records";
import type { View } from "../../protocol";
import { Download } from "./Download";

interface Props {
  root: string;
  match: Pick<View, "sheet">;
}

/** A link to the records of the match so far. */
export default function Records({ root, match }: Props) {
  const hands = Object.keys(match.sheet ?? {});
  if (hands.length === 0) return null;
  const [first, last] = [hands[0], hands[hands.length - 1]];
  const path = `/hands?from=${first}&to=${last}`;
  return (
    <Download root={root} path={path} file={`rebelote-${first}-${last}.jsonl`} look="small">
      {t.match}
    </Download>
  );
}
