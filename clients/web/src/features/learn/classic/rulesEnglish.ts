import type { Terms } from "../../../games/shared/terms";
import type { Point } from "../shared/english";

export const english = {
  intro:
    "Belote is a game for two teams of two, with partners facing each other. One player chooses the trump suit, and that team must then win more points than the other.",
  deal: "Everything goes counter-clockwise, starting on the dealer’s right. Each player gets five cards, and one more is turned face up.",
  bidding: [
    ["First round.", "In turn, take the turned card’s suit as trump, or pass."],
    [
      "Second round.",
      "If all four pass, each may name one of the other three suits, or pass again. After eight passes, the next dealer deals.",
    ],
    ["The taker", "picks up the turned card, and the rest is dealt so that everyone holds eight."],
  ] as Point[],
  turned: "Turned up",
  take: "A good take: with hearts as trump you hold the two best trumps and a third, and an ace besides.",
  scoring: ({ declarations }: Terms) =>
    `Each team adds up its tricks, the last trick’s 10${declarations ? ", its declarations" : ""} and its belote. Then the totals are compared. A belote always stays with the team that held it.`,
  outcomes: ({ declarations, hold_litige, fixture }: Terms): Point[] => [
    ["Contract made.", "The takers have more: each team scores its total."],
    [
      "Dedans.",
      `The takers have less: the defenders score 162${declarations ? " and the scoring declarations" : ""}.`,
    ],
    [
      "Litige.",
      hold_litige && fixture?.duplicate
        ? "The totals are level: the defenders score theirs, and nobody gets the takers’ points."
        : hold_litige
          ? "The totals are level: the defenders score theirs, and the takers’ points are held over for the next team to win a hand. If the match ends first, nobody gets them."
          : "The totals are level: each team scores its own, and nothing is held over.",
    ],
    [
      "Capot.",
      `One team wins all eight tricks: it scores the 162 and 90 more, 252.${declarations ? " Takers add their own scoring declarations, and the defenders’ are lost. Defenders add either team’s." : ""}`,
    ],
  ],
  example: (points: number): string =>
    points > 162 ? "Every trick" : `${points} against ${162 - points}`,
  tip: [
    "Count before you take.",
    "The jack of trump with two more trumps and an ace is usually enough. Remember that the turned card will be yours.",
  ] as Point,
  question: [
    "Is this Coinche?",
    "No, this is classic Belote: you take or pass, with no bids in points and no doubling. Contrée and Coinche can be chosen on the home page, or in the lobby.",
  ] as Point,
};
