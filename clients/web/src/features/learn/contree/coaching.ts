/** What the coach says in the auctions that server/table/core/lesson.py deals, in their order. */

import { doubleStems, type Stems } from "../../../games/contree/doubleStems";
import { strings } from "../../../locales/language";
import type { GameName } from "../../../protocol";
import type { Steps } from "../shared/Coach";

interface Coached {
  opening: [title: string, words: string];
  steps: Steps;
  ending: [title: string, words: string];
}

const english = {
  title: "Learn to bid in three auctions",
  welcome:
    "You are South, and North is your partner. The tricks are worth 162 points. A bid promises a number of points, and names the trump. It also tells your partner what you hold.",
  promise: "You will open, raise and double as the bots do. It takes about two minutes.",
  next: "Next",
  ready: "You are ready to bid",
  unlikeClassic: "With a suit as trump, the cards are played as in classic Belote, except that:",
  more: "The rules page has the scoring, and all of the bots’ system.",
  auctions: [
    {
      opening: ["1. Opening", "Everyone has all eight cards. West speaks first."],
      steps: {
        "80H": {
          title: "Open the bidding",
          advice:
            "Three hearts with the jack, the best trump: that is worth the lowest bid. Bid 80 hearts.",
          otherwise:
            "That is allowed, but your partner would misread your hand. It is worth 80 hearts, no more and no less.",
          after: "Your partner now knows that you hold the jack or the 9 of hearts.",
        },
        pass: {
          title: "Know when to stop",
          advice:
            "North added 20, for the 9 of hearts and an ace. Your own cards are already counted, so pass.",
          otherwise: "That is allowed, but you would be counting the same cards twice. Pass.",
          after: "That makes two passes in a row. A third will end the auction.",
        },
      },
      ending: [
        "100 hearts",
        "Hearts are trump, and your team needs 100 points. With fewer, the hand goes to your opponents.",
      ],
    },
    {
      opening: ["2. Raising", "This time your partner speaks first."],
      steps: {
        "110S": {
          title: "Raise your partner",
          advice:
            "North’s 90 shows good spades, and you have two. Add 10 for each of your two aces: bid 110 spades.",
          otherwise:
            "That is allowed, but your partner needs to hear of your two aces. 90 and 20 make 110 spades.",
          after: "A higher contract scores more, and is harder to outbid.",
        },
      },
      ending: [
        "110 spades",
        "Once North has drawn the opponents’ trumps, they cannot trump your aces.",
      ],
    },
    {
      opening: ["3. Doubling", "Now the opponents bid. Look at your diamonds."],
      steps: {
        double: {
          title: "Double them",
          advice:
            "You hold three of their trumps with the 9, and two other aces: about four tricks. Double!",
          otherwise:
            "That is allowed, but with about four tricks in your own hand you should beat their 90. Double.",
          after: "Nobody can bid now. They may only pass, or redouble.",
        },
      },
      ending: [
        "90 diamonds, doubled",
        "The stakes are doubled, and only the team that wins the hand scores them.",
      ],
    },
  ] as Coached[],
};

const french = ({ stem, Stem }: Stems): typeof english => ({
  title: "Les enchères en trois donnes",
  welcome:
    "Vous êtes Sud, et Nord est votre partenaire. Les plis valent 162 points. Une enchère promet un nombre de points, et nomme l’atout. Elle décrit aussi votre jeu à votre partenaire.",
  promise: `Vous allez ouvrir, soutenir et ${stem}er comme les robots. Comptez deux minutes environ.`,
  next: "Suite",
  ready: "À vous d’enchérir",
  unlikeClassic: "À la couleur, les cartes se jouent comme à la belote classique, sauf que :",
  more: "Les règles détaillent le décompte, et tout le système des robots.",
  auctions: [
    {
      opening: ["1. Ouvrir", "Chacun a ses huit cartes. Ouest parle en premier."],
      steps: {
        "80H": {
          title: "Ouvrir les enchères",
          advice:
            "Trois cœurs dont le valet, le meilleur atout : cela vaut la plus petite enchère. Demandez 80 cœur.",
          otherwise:
            "C’est permis, mais votre partenaire se tromperait sur votre jeu. Il vaut 80 cœur, ni plus ni moins.",
          after: "Votre partenaire sait que vous avez le valet ou le 9 de cœur.",
        },
        pass: {
          title: "Savoir s’arrêter",
          advice:
            "Nord a ajouté 20, pour le 9 de cœur et un as. Vos cartes sont déjà comptées : passez.",
          otherwise: "C’est permis, mais vous compteriez deux fois les mêmes cartes. Passez.",
          after: "Cela fait deux passes de suite. À la troisième, les enchères s’arrêtent.",
        },
      },
      ending: [
        "100 cœur",
        "L’atout est cœur, et votre équipe doit faire 100 points. Sinon, la donne va aux adversaires.",
      ],
    },
    {
      opening: ["2. Soutenir", "Cette fois, votre partenaire parle en premier."],
      steps: {
        "110S": {
          title: "Soutenir son partenaire",
          advice:
            "Le 90 de Nord montre de beaux piques, et vous en avez deux. Ajoutez 10 pour chacun de vos deux as : demandez 110 pique.",
          otherwise:
            "C’est permis, mais votre partenaire doit connaître vos deux as. 90 et 20 font 110 pique.",
          after: "Un contrat plus haut rapporte plus, et gêne les adversaires.",
        },
      },
      ending: [
        "110 pique",
        "Quand Nord aura fait tomber leurs atouts, les adversaires ne pourront plus couper vos as.",
      ],
    },
    {
      opening: [`3. ${Stem}er`, "Aux adversaires d’enchérir. Regardez vos carreaux."],
      steps: {
        double: {
          title: `${Stem}er`,
          advice: `Vous avez trois carreaux dont le 9, et deux autres as : environ quatre plis. ${Stem}ez !`,
          otherwise: `C’est permis, mais avec environ quatre plis en main, vous devriez les faire chuter. ${Stem}ez.`,
          after: `Plus personne ne peut enchérir. Ils passent, ou sur${stem}ent.`,
        },
      },
      ending: [
        "90 carreau, fois deux",
        "L’enjeu est doublé, et seule l’équipe qui gagne la donne le marque.",
      ],
    },
  ],
});

export const coaching = (game: GameName) => strings(english, french(doubleStems(game)));
