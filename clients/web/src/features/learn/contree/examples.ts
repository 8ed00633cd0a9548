/** The rules page's worked hands. A test scores each with the real rules, under every house rule. */

import type { Terms } from "../../../games/shared/terms";
import type { ByTeam, House } from "../../../protocol";
import type { Case } from "../shared/figures";

interface Scored {
  usual: ByTeam;
  rounded?: ByTeam;
  bidOnly: ByTeam;
}

/** A hand, its score, and its score under the house rule that makes it fail. */
type Example = [Case, Scored, [keyof House, Scored]?];

const EXAMPLES: Example[] = [
  [
    { bid: 100, points: 114 },
    { usual: [214, 48], rounded: [210, 50], bidOnly: [100, 0] },
  ],
  [
    { bid: 100, points: 92 },
    { usual: [0, 260], bidOnly: [0, 100] },
  ],
  [
    { bid: 100, points: 84, belote: true },
    { usual: [204, 78], rounded: [200, 80], bidOnly: [120, 0] },
    ["cards_only", { usual: [20, 260], bidOnly: [20, 100] }],
  ],
  [
    { bid: 80, points: 80 },
    { usual: [160, 82], rounded: [160, 80], bidOnly: [80, 0] },
    ["outscore", { usual: [0, 240], bidOnly: [0, 80] }],
  ],
  [
    { bid: 100, multiplier: 2, points: 114 },
    { usual: [520, 0], bidOnly: [200, 0] },
  ],
  [
    { bid: 100, multiplier: 4, points: 92 },
    { usual: [0, 1040], bidOnly: [0, 400] },
  ],
  [
    { bid: 100, points: 252 },
    { usual: [352, 0], rounded: [350, 0], bidOnly: [100, 0] },
  ],
  [
    { bid: 250, points: 150 },
    { usual: [0, 500], bidOnly: [0, 250] },
  ],
];

export const scoredExamples = (terms: Terms): [Case, ByTeam][] =>
  EXAMPLES.map(([hand, scored, failing]) => {
    const { usual, rounded = usual, bidOnly } = failing && terms[failing[0]] ? failing[1] : scored;
    return [hand, terms.bid_only ? bidOnly : terms.rounding ? rounded : usual];
  });
