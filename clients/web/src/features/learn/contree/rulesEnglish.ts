import type { Terms } from "../../../games/shared/terms";
import type { Point } from "../shared/english";
import type { Case } from "../shared/figures";

export const english = {
  intro: ({ game }: Terms) =>
    `${game === "coinche" ? "Coinche" : "Contrée"} is Belote with an auction, for two teams of two with partners facing each other. The highest bidder names the trump, and that team must then win the points that it promised.`,
  deal: "Everything goes counter-clockwise, starting on the dealer’s right. Everyone gets all eight cards, and none is turned up. In turn, each player bids, passes or doubles.",
  bidding: ({ special_trumps }: Terms, highest: number): Point[] => [
    [
      "Bid",
      `a number and ${special_trumps ? "a suit, sans atout or tout atout" : "a suit"}: “90 hearts” promises that your team will make 90 points with hearts as trump. Bids go in tens from 80 to ${highest}, and each must be above the last. No suit outranks another.`,
    ],
    ["Capot", "is the highest bid of all. It promises all eight tricks."],
    [
      "Pass,",
      "and you may still speak at your next turn. If all four pass with no bid, the next dealer deals.",
    ],
    [
      "Double",
      "(contre, or coinche) an opponent’s bid, in your turn, if you think that it will fail. Nobody can bid after that. Each of the two takers then passes, or redoubles.",
    ],
    [
      "The auction ends",
      "at three passes after a bid, at a redouble, or when both takers have passed a double. The last bid is the contract.",
    ],
  ],
  special:
    "The table shows sans atout as “no trumps” or NT, and tout atout as “all trumps” or AT. Under these two bids nothing can be trumped: the best card of the suit led wins, and if you cannot follow you play any card. The cards still add up to 152.",
  noTrumpOrder: "Sans atout: in every suit",
  noTrumpDuty: ["In sans atout, just follow suit.", "You need not beat anything."] as Point,
  allTrumpOrder: "Tout atout: in every suit",
  allTrumpDuty: [
    "In tout atout, follow and go higher",
    "if you can, even over your partner.",
  ] as Point,
  specialBelote:
    "Sans atout has no belote. In tout atout, the king and queen of each suit make one.",
  specialDeclarations:
    "In sans atout a carré of aces is 200, of tens 150, and of kings, queens, jacks or nines 100, ranked in that order. In tout atout they are as usual.",
  contract: ({ declarations, cards_only, outscore }: Terms) => {
    const extras = declarations ? "belote and declarations" : "belote";
    return [
      "A team’s points are its cards and the last trick’s 10, and 90 more for a capot, all eight tricks, which makes 252.",
      `The takers must reach their bid, ${cards_only ? "without" : "counting"} their ${extras}.`,
      outscore
        ? `They must also have more than the defenders, counting each team’s ${extras}.`
        : "They need not have more than the defenders.",
      "Winning every trick makes any contract, and winning none fails it.",
    ].join(" ");
  },
  outcomes: ({ declarations }: Terms): Point[] => {
    const plus = declarations ? ", plus the scoring declarations, whichever team held them" : "";
    return [
      [
        "Contract made.",
        `Each team scores its points${declarations ? " and declarations" : ""}, and the takers add their bid. Defenders with no trick score nothing but a belote.`,
      ],
      [
        "Dedans, or contract lost.",
        `The defenders score 160 and the bid${plus}. The takers score nothing but a belote.`,
      ],
      [
        "Doubled.",
        `Only the team that wins the hand scores: 160 and the bid${plus}, all times two. Redoubled, it is times four.`,
      ],
      [
        "Capot bid.",
        `It is worth 500${plus}: to the takers if they win every trick, or else to the defenders. It can be doubled and redoubled too.`,
      ],
    ];
  },
  bidOnly: ({ declarations }: Terms): Point[] => [
    [
      "Only the bid scores.",
      `With the contract made it goes to the takers; with the contract lost (dedans), to the defenders. A bid of capot is 250.${declarations ? " Declarations add nothing to the score." : ""}`,
    ],
    ["Doubled,", "it counts twice; redoubled, four times."],
  ],
  belote: "Whatever happens, a belote adds 20 for the team that held it. It is never multiplied.",
  example: ({ bid, multiplier, points, belote }: Case) => {
    const doubled = multiplier === 4 ? " redoubled" : multiplier === 2 ? " doubled" : "";
    const made = points > 162 ? "every trick" : `${points} points${belote ? " and belote" : ""}`;
    return `${bid === 250 ? "Capot" : bid}${doubled}, with ${made}`;
  },
  tip: [
    "Listen to the auction.",
    "Whoever named a suit probably holds its jack or its 9, and whoever raised it has aces or the other one.",
  ] as Point,
  question: [
    "Contrée or Coinche: what is the difference?",
    "The names vary from place to place. Here they are one game with different house rules. Coinche starts with declarations, sans atout and tout atout, and its takers must also outscore the defenders.",
  ] as Point,
};
