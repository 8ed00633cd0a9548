import type { Terms } from "../../../games/shared/terms";
import type { Point } from "../shared/english";

export const english = {
  intro:
    "This is a convention, not a rule. The bots bid by it, and take your bids to mean the same.",
  /** With `helps`, declarations count towards the bid. */
  points: (
    { cards_only, special_trumps }: Terms,
    helps?: boolean,
  ): (Point | false | undefined)[] => [
    [
      "To name a suit,",
      "hold at least three of it, with the jack or the 9. Count 60, then 20 for its jack, 10 for its 9, 10 for each trump past the third, and 10 for each ace in another suit. If that makes 80 or more, bid it all at once.",
    ],
    [
      "So 80 shows",
      "the jack with two more trumps, or the 9 with one extra, a fourth trump or an ace. 90 shows the jack and the 9, or one extra more.",
    ],
    [
      "To raise your partner,",
      "add 20 for the jack of their suit. If you hold two or more of that suit, also add 10 for its 9 and 10 for each ace in another suit.",
    ],
    !cards_only && [
      helps ? "Belote and declarations" : "Belote",
      helps
        ? "add to a raise, or to a hand that is already worth 80: 20 for the belote, and half of your declarations, rounded down to ten."
        : "adds 20 to a raise, or to a hand that is already worth 80.",
    ],
    special_trumps && [
      "For sans atout,",
      "hold two aces; for tout atout, two jacks. Count 50, and 10 for each master: a card in an unbroken run from the top of its suit. To raise, add 10 for each master.",
    ],
    [
      "Show your hand once.",
      "Do not bid the same suit again. If an opponent has bid exactly your count, you may go 10 over it.",
    ],
    [
      "To double,",
      `count a trick for the jack of trump, the 9 with another trump, each trump past the second, and each ace in another suit${special_trumps ? "; in sans atout or tout atout, for each master" : ""}. Double with four tricks${helps ? "" : ", with three from 110 up,"} or with two against a capot.`,
    ],
    [
      "Redouble",
      "your partner’s bid if you have not named that trump, and would have raised by 20 or more.",
    ],
  ],
  hands: {
    lowest: "Open 80 hearts: 60, and 20 for the jack.",
    strong:
      "Open 110 spades: 60, 20 for the jack, and 10 each for the 9, the fourth trump and the ace.",
    raise: "Your partner bid 80 hearts. Raise to 100: 10 for the 9, and 10 for the ace.",
    double:
      "An opponent bid 110 diamonds. Double: the jack, a third trump and two aces make four tricks.",
  },
  levels:
    "Easy, Standard and Expert bots keep to this exactly. Master opens the same way, and then uses its judgement on how far to go and when to double.",
};
