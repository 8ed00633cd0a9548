/** What the rules pages of all the games say alike. */
import type { House } from "../../../protocol";

/** A line that opens with a few words in bold, or a question and its answer. */
export type Point = [lead: string, rest: string];

export const english = {
  contents: "Contents",
  titles: {
    cards: "The cards",
    bidding: "Dealing and bidding",
    system: "Bidding with the bots",
    playing: "Playing a trick",
    special: "Sans atout and tout atout",
    belote: "Belote",
    bonuses: "Belote and declarations",
    scoring: "Scoring",
    house: "House rules",
    tips: "Tips",
    questions: "Questions",
  },
  cards:
    "There are 32 cards, from 7 to ace. The 10 ranks just under the ace, and in trump the jack and the 9 jump to the top. Any trump beats any card of another suit.",
  trumpOrder: "In trump: strongest first, with points",
  plainOrder: "In the other suits",
  points: "points",
  total: "The cards are worth 152 points. The last trick adds 10, the dix de der, which makes 162.",
  yourHand: "Your hand",
  playing:
    "The player on the dealer’s right leads any card, and the others add one each. The best trump wins the trick or, with no trump, the best card of the suit led. The winner leads next. In these examples hearts are trump, and you may play the raised cards.",
  trick: "Played so far",
  allowed: "may be played",
  barred: "may not be played",
  duties: {
    follow: [
      "Follow suit.",
      "If you hold the suit that was led, you must play it. Outside trump, you need not beat anything.",
    ],
    trump: [
      "Trump.",
      "If you cannot follow and an opponent is winning, you must play a trump. With no trump, play any card.",
    ],
    trumpToWin: [
      "Trump.",
      "If you cannot follow and an opponent is winning, you must play a trump if you hold one that would beat their card.",
    ],
    overtrump: [
      "Go higher in trump.",
      "When trump is led, or you cannot follow and an opponent is winning with one, you must beat the best trump in the trick if you can. If trump is led, that goes for your partner’s too.",
    ],
    undertrump: [
      "Undertrump.",
      "If you cannot follow, and an opponent is winning with a trump that you cannot beat, you must still play a lower one.",
    ],
    discard: [
      "No need to undertrump.",
      "If you cannot follow, and an opponent is winning with a trump that you cannot beat, play any card.",
    ],
    overPartner: [
      "Go higher than your partner too.",
      "Here your partner trumped with the 10. You may discard, but a trump must beat theirs if you hold one that does.",
    ],
    underPartner: [
      "No need to go higher than your partner.",
      "Here your partner trumped with the 10. You cannot follow, so any card will do, even a lower trump.",
    ],
    partner: [
      "Partner winning? No need to trump.",
      "If you cannot follow, you may discard. Here your partner led the ace.",
    ],
  } satisfies Record<string, Point>,
  belote:
    "The king and queen of trump in one hand score 20, which are never lost. The table calls “Belote” as you play the first, and “Rebelote” at the second.",
  declarations:
    "Sequences in one suit (in the order 7, 8, 9, 10, jack, queen, king, ace) and four of a kind, a carré, are declarations. The table makes them for you, and shows those that count after the first trick.",
  combinations: {
    belote: "Belote: 20",
    tierce: "Tierce: 20",
    quarte: "Quarte: 50",
    quinte: "Quinte, five or more: 100",
    jacks: "Carré of jacks: 200",
    nines: "Carré of nines: 150",
    aces: "Carré of aces, tens, kings or queens: 100",
  },
  best: "Only the team with the best declaration counts any, and it counts all of its own; the other team’s are beaten. At equal value a carré beats a sequence, and carrés rank aces, tens, kings, queens. Between sequences the higher top card wins, then trump, then whoever bids earlier. A card cannot serve in both a carré and a sequence.",
  house:
    "Every family has its own Belote, and rule books disagree. This page follows the choices below.",
  byHost: "The host can change them before a match, and everyone sees them.",
  byOrganiser: "The organiser chose them for the whole tournament.",
  toTarget: (target: number) =>
    `The match ends after the hand in which a team reaches ${target}. If both do, the higher score wins; if they are level, another hand is played.`,
  inHands: (hands: number) =>
    `The match is ${hands > 1 ? `${hands} hands` : "one hand"}, not counting any that everyone passes. The higher score wins, and level scores are a draw.`,
  inDuplicate: (hands: number) =>
    `The game is ${hands > 1 ? `${hands} hands` : "one hand"}, passed or not. It is won by doing better than the teams that hold the same cards at the other tables.`,
  lastHand: "The organiser may end it sooner, by calling the last hand.",
  rounded: "Each hand’s scores are rounded to the nearest ten, a 5 going up.",
  examples: ["For example", "Takers", "Defence"],
  otherwise: "The other way:",
  meanings: {
    declarations: [
      "sequences and carrés do not count, though belote still does.",
      "sequences and carrés count too.",
    ],
    undertrump: [
      "if you can neither follow nor beat an opponent’s trump, play any card.",
      "if you can neither follow nor beat an opponent’s trump, you must still play a trump.",
    ],
    rounding: ["scores are kept to the point.", "each hand’s scores go to the nearest ten."],
    overtrump_partner: [
      "if you cannot follow and your partner is winning, play any card, even a lower trump.",
      "if you choose to trump after your partner, you must go higher if you can.",
    ],
    hold_litige: [
      "with level totals, each team scores its own at once.",
      "with level totals, the takers’ points wait for the next team to win a hand.",
    ],
    special_trumps: [
      "only the four suits can be bid.",
      "you can also bid with no trump, or with every suit ranked as trump.",
    ],
    outscore: [
      "the takers need only reach their bid.",
      "the takers also need more than the defenders.",
    ],
    cards_only: [
      "belote and any declarations count towards the bid.",
      "belote and any declarations do not count towards the bid.",
    ],
    bid_only: [
      "the cards’ points are scored as well as the bid.",
      "a hand is worth its bid, whatever the cards made.",
    ],
  } satisfies Record<keyof House, [off: string, on: string]>,
  tips: [
    [
      "Draw trumps when your team took.",
      "Once the opponents have none, they cannot trump your aces.",
    ],
    ["In defence, cash your aces early,", "and leave the trumps alone."],
    [
      "Feed your partner.",
      "When their trick is safe, give it a 10. When a trick is lost, give your cheapest card.",
    ],
    ["Count the trumps.", "There are only eight, and your last one may win the last trick."],
  ] as Point[],
  rigged: "Are the deals rigged?",
  proven:
    "No, and you need not take our word for it. Before each hand the server commits to a secret random seed. Each player’s browser then adds a random cut, so nobody can choose the cards. After the hand, your browser checks the proof. It warns you at once of a failure, and the hand’s review shows the result.",
  fixedBeforehand:
    "In duplicate every table plays the same deals. After the round, your browser checks that they were fixed before it began, though it cannot show that they were random.",
  questions: [
    [
      "Why do I get such bad hands?",
      "Every hand is fully shuffled. At a real table the cards are often only cut between hands, which keeps suits together and makes bigger hands.",
    ],
    [
      "Do the bots see my cards?",
      "No. At every level they get only what a person in their seat would see.",
    ],
    [
      "Why can’t I play this card?",
      "A dimmed card is barred by one of the duties above. Tap it, and the table says which.",
    ],
    [
      "What is “Claim the rest”?",
      "When you lead and are sure to win every trick left, this button shows your cards and ends the hand.",
    ],
    [
      "What if I lose my connection?",
      "Open the same link again: your seat and cards are waiting. If other people are still playing, a bot stands in after a minute, unless the host chooses to wait for you. If you were alone with bots, the game waits.",
    ],
  ] as Point[],
};
