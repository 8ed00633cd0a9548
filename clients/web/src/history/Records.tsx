import { strings } from "../language";
import type { View } from "../protocol";
import { Download } from "./Download";

const t = strings(
  { hand: "Download the hand", match: "Download the match" },
  { hand: "Télécharger la donne", match: "Télécharger la partie" },
);

interface Props {
  root: string;
  match: Pick<View, "sheet">;
  hand?: number;
}

/** A link to one hand's record, or with no `hand` to those of the match so far. */
export default function Records({ root, match, hand }: Props) {
  const hands = Object.keys(match.sheet ?? {});
  if (hands.length === 0) return null;
  const [first, last] = [hands[0], hands[hands.length - 1]];
  const [path, file] = hand
    ? [`/${hand}`, `${hand}.json`]
    : [`?from=${first}&to=${last}`, `${first}-${last}.jsonl`];
  return (
    <Download root={root} path={`/hands${path}`} file={`rebelote-${file}`} look="small">
      {hand ? t.hand : t.match}
    </Download>
  );
}
