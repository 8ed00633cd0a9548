/** A line that opens with a few words in bold, or a question and its answer. */
type Point = [lead: string, rest: string];

export const english = {
  intro:
    "Belote is a game for two teams of two, with partners facing each other. One player chooses the trump suit, and that team must then win more points than the other. The first team to 501 wins the match.",
  contents: "Contents",
  titles: {
    cards: "The cards",
    bidding: "Dealing and bidding",
    playing: "Playing a trick",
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
  deal: "Everything goes counter-clockwise, starting on the dealer’s right. Each player gets five cards, and one more is turned face up.",
  bidding: [
    ["First round.", "In turn, take the turned card’s suit as trump, or pass."],
    [
      "Second round.",
      "If all four pass, each may name one of the other three suits, or pass again. After eight passes, the next dealer deals.",
    ],
    ["The taker", "picks up the turned card, and the rest is dealt so that everyone holds eight."],
  ] as Point[],
  yourHand: "Your hand",
  turned: "Turned up",
  take: "A good take: with hearts as trump you hold the two best trumps and a third, and an ace besides.",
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
    overtrump: [
      "Go higher in trump.",
      "Whenever you play a trump, you must beat the best one in the trick if you can, even your partner’s.",
    ],
    undertrump: [
      "Undertrump.",
      "If you cannot follow, and an opponent is winning with a trump that you cannot beat, you must still play a lower one.",
    ],
    partner: [
      "Partner winning? No need to trump.",
      "If you cannot follow, you may discard. Here your partner led the ace.",
    ],
  } satisfies Record<string, Point>,
  belote:
    "The king and queen of trump in one hand score 20, which are never lost. The table calls “Belote” as you play the first, and “Rebelote” at the second.",
  declarations:
    "Runs in one suit (in the order 7, 8, 9, 10, jack, queen, king, ace) and four of a kind score too. The table declares them for you, and shows those that score after the first trick.",
  combinations: {
    belote: "Belote: 20",
    tierce: "Tierce: 20",
    quarte: "Quarte: 50",
    quinte: "Quinte, five or more: 100",
    jacks: "Carré of jacks: 200",
    nines: "Carré of nines: 150",
    aces: "Carré of aces, tens, kings or queens: 100",
  },
  best: "Only the team with the best declaration scores, and it scores all of its own. At equal value a carré beats a run; then the higher top card wins, then trump, then whoever bids earlier. A card cannot serve in both a carré and a run.",
  scoring:
    "Each team adds up its tricks, the last trick’s 10, its declarations and its belote. Then the totals are compared.",
  outcomes: [
    [
      "Made.",
      "The takers have more: each team scores its total. 100 against 62 scores 100 and 62.",
    ],
    [
      "Dedans.",
      "The takers have less: the defenders score 162 and the scoring declarations. 70 against 92 scores 0 and 162.",
    ],
    [
      "Litige.",
      "The totals are level: the defenders score theirs, and the takers’ points are held over for the next team to win a hand. If the match ends first, nobody gets them.",
    ],
    [
      "Capot.",
      "One team wins all eight tricks: it scores 252. Takers add their own scoring declarations; defenders add either team’s.",
    ],
  ] as Point[],
  match:
    "A belote always stays with the team that held it. The match ends after the hand in which a team reaches 501, or 1001 if the host prefers. If both do, the higher score wins; if they are level, another hand is played.",
  house:
    "Every family has its own Belote. The host can change these before a match, and everyone sees them.",
  houseRules: [
    ["No declarations.", "Runs and carrés score nothing. Belote still scores 20."],
    ["No undertrumping.", "If you can neither follow nor beat an opponent’s trump, play any card."],
    ["Rounded scores.", "Each hand’s scores are rounded to the nearest ten, so a capot is 250."],
  ] as Point[],
  tips: [
    [
      "Count before you take.",
      "The jack of trump with two more trumps and an ace is usually enough. Remember that the turned card will be yours.",
    ],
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
  questions: [
    [
      "Are the deals rigged?",
      "No, and you need not take our word for it. Before each hand the server commits to a secret random seed. Each player’s browser then adds a random cut, so nobody can choose the cards. After the hand, your browser checks the proof and shows the result under the score.",
    ],
    [
      "Why do I get such bad hands?",
      "Every hand is fully shuffled. At a real table the cards are often only cut between hands, which keeps suits together and makes bigger hands.",
    ],
    [
      "Do the computer players see my cards?",
      "No. At every level they get only what a person in their seat would see.",
    ],
    [
      "Why can’t I play this card?",
      "A dimmed card is barred by one of the duties above. Tap it, and the table says which.",
    ],
    [
      "What if I lose my connection?",
      "Open the same link again: your seat and cards are waiting. After a minute, a computer player stands in until you are back.",
    ],
    [
      "Is this Coinche?",
      "No, this is classic Belote: you take or pass, with no bids in points and no doubling.",
    ],
  ] as Point[],
};
