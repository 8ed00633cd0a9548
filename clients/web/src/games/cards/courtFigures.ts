/** The twelve court figures. Each is drawn from the waist up, around x = 0, with the waist at y = 70. */
import type { Suit } from "../../protocol";

export const INK = "#2a2438";
export const GOLD = "#eab543";
const SKIN = "#fbe0c6";
export const WHITE = "#fffdf7";
const STEEL = "#dbe3ec";
const LEAF = "#4c9560";
export const ROSE = "#d6404c";
const ROBE = "var(--robe)";
const LINING = "var(--lining)";

/** A shape and its colour. With no colour it is a line. */
export type Layer = readonly [path: string, fill?: string];
type BySuit<T> = Record<Suit, T>;

export const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const BODY: Layer = ["M-34 70C-31 57-22 51-8 47H8C24 50 28 58 22 70Z", ROBE];
const NECK: Layer = ["M-4 40v8q4 5 8 0v-8Z", SKIN];
const FACE: Layer = ["M-10 22v10c0 7 5 12 10 12s10-5 10-12V22Z", SKIN];
const STAFF: Layer = ["M27 24h2.4v48H27Z", GOLD];

function king(suit: Suit): Layer[] {
  const looks: BySuit<[hair: string, beard: string, crown: string]> = {
    S: ["#e9e9ee", "Q-9 50 0 58 9 50 10.5 33", "l-4-13 8 6 1.5-8L-2 15l2-8 2 8 4.5-7L8 16l8-6"],
    H: ["#b9702f", "C-13 56 13 56 10.5 33", "l-4-12q7 7 9.5-1Q-3 17 0 8q3 9 6.5 2Q9 18 16 11"],
    D: ["#f6efe0", "Q-11 50-5 56l5-5 5 5q6-6 5.5-23", "l-4-13 9.5 6.5L0 8l6.5 8.5L16 10"],
    C: ["#6b4a38", "L-9 50q9 5 18 0l1.5-17", "C-22 9-8 8-5 14-7 5 7 5 5 14 8 8 22 9 12 23"],
  };
  const [hair, beard, crown] = looks[suit];
  return [
    ["M-11 22c-5 5-2 9-4 13-4 6 0 10 5 10h20c5 0 9-4 5-10-2-4 1-8-4-13Z", hair],
    BODY,
    ["M-9 50-12 70H8L9 50Z", LINING],
    [
      "M-8 45C-17 46-23 50-26 55q6 6 14 6l-2 9h7L-3 52h6L2 70h7l2-10q8 0 12-5C20 49 15 46 8 45Z",
      WHITE,
    ],
    ["M-19 53v2.5M-13 50v2.5M-10 57v2.5M-10 64v2M16 53v2.5M11 50v2.5M7 57v2.5"],
    FACE,
    [`M-10.5 33${beard}Q8 39 0 37-8 39-10.5 33Z`, hair],
    [
      "M0 37c-3-1-5 3-8 3 3 3 7 1 8-1 1 2 5 4 8 1-3 0-5-4-8-3ZM-2 43.5h4M-3 47v2M3 47v2M0 48v2",
      hair,
    ],
    [`M-12 23${crown}L12 23Z`, GOLD],
    ["M-12.5 20q12.5-3 25 0l-.5 4.5q-12-3-24 0Z", ROBE],
    [dot(0, 20.7, 2), WHITE],
  ];
}

function queen(suit: Suit): Layer[] {
  const looks: BySuit<[hair: string, tiara: string]> = {
    S: ["#4a4058", "l-3-8 6.5 3L0 8l5.5 7 6.5-3"],
    H: ["#f0c869", "l-3-7q6 4 7-2 3 3 5-2 2 5 5 2 1 6 7 2"],
    D: ["#c2602e", "C-15 9-5 12 0 8 5 12 15 9 9 20"],
    C: ["#7d5238", "l-2-8 5 4 2-6 4 4 4-4 2 6 5-4"],
  };
  const [hair, tiara] = looks[suit];
  return [
    [
      "M0 15c-12 0-16 8-15 17 .5 6-6 9-4 15 1 5 7 7 19 7s18-2 19-7c2-6-4.5-9-4-15 1-9-3-17-15-17Z",
      hair,
    ],
    BODY,
    ["M-14 54-9 70H7l6-16Z", LINING],
    ["M-12 47l-6 3Q-13 63 0 63t17-13l-5-3Z", WHITE],
    ["M-3.5 40v4q-1 3-8.5 4Q-9 58 0 58t12-10q-7.5-1-8.5-4v-4Z", SKIN],
    [
      `${dot(-5, 48.5, 1.2)}${dot(5, 48.5, 1.2)}${dot(-2.8, 50.7, 1.2)}${dot(2.8, 50.7, 1.2)}`,
      WHITE,
    ],
    [dot(0, 52.6, 1.8), GOLD],
    ["M0 21.5C-2 25-6 27-10 28v4c0 6 5 12 10 12s10-6 10-12v-4C6 27 2 25 0 21.5Z", SKIN],
    [`${dot(-10.8, 38, 1.6)}${dot(10.8, 38, 1.6)}`, GOLD],
    [`M-9 20${tiara}L9 20q-9-3-18 0Z`, GOLD],
    [dot(0, 15.5, 1.5), ROBE],
    ["M-25 57q5 3 6 11M-29 62q3 2 4 7"],
  ];
}

function jack(suit: Suit): Layer[] {
  const looks: BySuit<[hair: string, cap: string]> = {
    S: ["#a8672f", "C-17 8 12 4 12 22"],
    H: ["#6b4a38", "C-26 17-10 10 2 11s19 7 10 11"],
    D: ["#f0c869", "L-15 13q13-6 28-1l-1 10"],
    C: ["#d2763a", "Q-10 12 4 9q6 4 8 13"],
  };
  const [hair, cap] = looks[suit];
  return [
    ["M-11 22c-4 5-2 10-5 16q4 5 10 2H6q6 3 10-2c-3-6-1-11-5-16Z", hair],
    BODY,
    ["M0 48-2 70H12L14 49 8 47ZM-16 50l-6 3q3 8 1 17h6q2-10-1-20Z", LINING],
    [`${dot(-0.6, 57, 1.4)}${dot(-1, 62, 1.4)}`, GOLD],
    NECK,
    ["M-5 45-12 48l5 7 7-5 7 5 5-7-7-3-5 5Z", WHITE],
    FACE,
    ["M-10.5 23v6q4-1 6-3.5 7 3 15 1V22Z", hair],
    [`M-12 24${cap}Z`, ROBE],
    ["M-6 21C-17 22-23 16-24 7c9-1 16 4 18 14ZM-6 21Q-13 15-19 11", WHITE],
    ["M-12.5 21.5Q0 17 12.5 19.5v4Q0 21.5-12.5 25.5Z", GOLD],
    [dot(-6.5, 21.5, 2), LINING],
  ];
}

const FIGURES: Record<string, (suit: Suit) => Layer[]> = { K: king, Q: queen, J: jack };

const STEM: Layer[] = [["M28 40v26"], ["M28 52q-7-1-7-8 7 1 7 8ZM28 50q7-1 7-8-7 1-7 8Z", LEAF]];

/** What each figure holds. */
const EMBLEMS: Record<string, Layer[]> = {
  KS: [
    ["M25.5 52V16L28.2 10 31 16v36ZM28.2 18v30", STEEL],
    ["M21.5 51h13.5v3h-5.2v13h-3.2V54h-5Z", GOLD],
  ],
  KH: [
    STAFF,
    [
      "M28.2 12c5 6 1 9 1 11 3-6 9-1 4 3H23.4c-5-4 1-9 4-3 0-2-4-5 .8-11ZM24.5 26h7.4v3h-7.4Z",
      GOLD,
    ],
  ],
  KD: [
    STAFF,
    ["M28.2 12l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2Z", GOLD],
    [dot(28.2, 19.5, 2.2), ROSE],
  ],
  KC: [STAFF, [dot(28.2, 23, 5), LINING], [`M23.2 22h10v2h-10Z${dot(28.2, 16, 2)}`, GOLD]],
  QS: [...STEM, ["M28 41c-6 0-7-7-6-13l3.5 3 2.5-5 2.5 5 3.5-3c1 6 0 13-6 13Z", LINING]],
  QH: [
    ...STEM,
    [
      `${dot(24.5, 32, 3.4)}${dot(31.5, 32, 3.4)}${dot(25.5, 37, 3.4)}${dot(30.5, 37, 3.4)}${dot(28, 29.5, 3.4)}`,
      ROSE,
    ],
    [dot(28, 33.7, 2.6), GOLD],
  ],
  QD: [
    ["M27 40h2.4v27H27Z", GOLD],
    ["M28.2 24c9 0 9 18 0 18s-9-18 0-18Z", GOLD],
    ["M28.2 26.5c6 0 6 13 0 13s-6-13 0-13ZM26.5 33l3-3", STEEL],
  ],
  QC: [
    ...STEM,
    ["M28 41c-3-1-8-5-7-10q4 0 5 3-2-6 2-10 4 4 2 10 1-3 5-3c1 5-4 9-7 10Z", WHITE],
    [dot(28, 38, 1.7), GOLD],
  ],
  JS: [STAFF, ["M28.2 9l2 8v3l5-2q2.5 6 0 12l-5-3h-4L21 23.5l5.2-3V17Z", STEEL]],
  JH: [
    ["M26.8 26h2.8v22h-2.8ZM26 19h4.4v7H26Z", "#7d5238"],
    ["M28.2 40c5 3 9 16 0 16s-5-13 0-16Z", GOLD],
    [dot(28.2, 49, 1.6), INK],
  ],
  JD: [STAFF, ["M27 25H16l4 4.5-4 4.5h11Z", LINING], ["M28.2 10q6 10 0 15-6-5 0-15Z", STEEL]],
  JC: [
    ["M27.6 20h1.2v48h-1.2Z", GOLD],
    ["M28.2 12l4 9-4-2-4 2Z", STEEL],
    ["M28.2 42l4 4v8l-4-4-4 4v-8Z", LINING],
  ],
};

const HAND: Layer[] = [
  ["M14 70q1-9 10-12l3 8-3 4Z", ROBE],
  ["M22 59l2.5-1.5 3 8-3 2Z", WHITE],
  ["M25 58c2-3 7-2 7 2s-1 5.5-4.5 5Z", SKIN],
];

/** A court card's upper half, from the back layer to the front. */
export function figure(rank: string, suit: Suit): Layer[] {
  return [...(FIGURES[rank]?.(suit) ?? []), ...(EMBLEMS[rank + suit] ?? []), ...HAND];
}
