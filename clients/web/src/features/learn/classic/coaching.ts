/** What the coach says at each of the learner's moves in the hand that server/table/core/lesson.py plays. */
import { strings } from "../../../locales/language";
import type { Steps } from "../shared/Coach";

const english = {
  H: {
    title: "Take or pass?",
    advice:
      "The turned card offers hearts as trump, the suit that beats all others. You hold its two best cards, the jack and the 9. Take!",
    otherwise:
      "You may pass, but this hand is too good: the best trumps, and the turned queen would be yours too. Take hearts.",
    after: "Hearts are trump. Your team must now win more points than the other.",
  },
  "7C": {
    title: "Follow suit",
    advice:
      "West leads the ace of clubs. When you hold the suit led, you must play it: play your 7 of clubs.",
    after: "West’s ace wins. But your jack, queen and king in a row, a tierce, will score 20.",
  },
  KH: {
    title: "Trump",
    advice:
      "Clubs again, and you have none. An opponent is winning, so you must play a trump. Keep your two best: the king of hearts is enough.",
    otherwise:
      "That is allowed, but the king brings home 4 points and saves your jack and 9. Play the king of hearts.",
    after: "“Belote!” The king and queen of trump together are worth 20.",
  },
  JH: {
    title: "Draw their trumps",
    advice:
      "You won, so you lead. Play the jack of hearts: nothing beats it, it is worth 20, and everyone must follow with a trump.",
    otherwise:
      "That is allowed, but the opponents still hold trumps that could take your winners. Lead the jack of hearts first.",
    after: "Three more trumps fall, and all their points are yours.",
  },
  "9H": {
    title: "Count the trumps",
    advice:
      "Of eight trumps, five are gone and you hold two. Only the ace is out, and in trump the 9 beats it. Play the 9 of hearts.",
    otherwise:
      "That is allowed, but the ace of trump is still out, and only your 9 can beat it. Play the 9 of hearts.",
    after: "There is the ace. Now only you hold a trump.",
  },
  AS: {
    title: "Cash your ace",
    advice:
      "Outside trump the ace is highest, and nobody can trump it now. Play the ace of spades for its 11 points.",
    otherwise:
      "That is allowed, but take your sure trick first, and keep the trump for later. Play the ace of spades.",
    after: "Another trick for your team.",
  },
  "8S": {
    title: "Lead low",
    advice:
      "Your 10 of diamonds is worth 10, and could fall to the ace. Lead the 8 of spades, which risks nothing.",
    otherwise:
      "That is allowed, but your 10 could be captured, and your trump will be useful at the end. Lead the 8 of spades.",
    after: "North, your partner, wins with the 10: it ranks above the king.",
  },
  TD: {
    title: "Feed your partner",
    advice:
      "Your partner is winning with the last club, so you need not trump. Give the trick 10 points: play the 10 of diamonds.",
    otherwise:
      "That is allowed, but the trick is already your team’s. Save the trump, and give it the 10 of diamonds.",
    after: "Ten more points, safely home.",
  },
  QH: {
    title: "The last trick",
    advice:
      "The last trick earns 10 extra points, the dix de der. You kept a trump for it: play the queen of hearts.",
    after: "“Rebelote!”",
  },
} satisfies Steps;

const french: typeof english = {
  H: {
    title: "Prendre ou passer ?",
    advice:
      "La retourne propose cœur comme atout, la couleur qui bat les autres. Vous en avez les deux meilleures cartes, le valet et le 9. Prenez !",
    otherwise:
      "Vous pourriez passer, mais ce jeu est trop beau : les meilleurs atouts, et la dame retournée en plus. Prenez à cœur.",
    after: "L’atout est cœur. Votre équipe doit faire plus de points que l’autre.",
  },
  "7C": {
    title: "Fournir",
    advice:
      "Ouest entame de l’as de trèfle. Quand on a de la couleur demandée, il faut en jouer : jouez votre 7 de trèfle.",
    after:
      "L’as d’Ouest l’emporte. Mais votre tierce, valet, dame et roi qui se suivent, vaudra 20.",
  },
  KH: {
    title: "Couper",
    advice:
      "Encore trèfle, et vous n’en avez plus. Un adversaire est maître : il faut couper. Gardez vos deux meilleurs atouts : le roi de cœur suffit.",
    otherwise:
      "C’est permis, mais le roi rapporte 4 points et épargne votre valet et votre 9. Jouez le roi de cœur.",
    after: "« Belote ! » Le roi et la dame d’atout réunis valent 20 points.",
  },
  JH: {
    title: "Faire tomber les atouts",
    advice:
      "Vous avez fait le pli : à vous de rejouer. Jouez le valet de cœur : il est imbattable, vaut 20 points, et chacun doit fournir.",
    otherwise:
      "C’est permis, mais les adversaires ont encore de quoi couper vos cartes maîtresses. Jouez d’abord le valet de cœur.",
    after: "Trois atouts de plus tombent, et leurs points sont pour vous.",
  },
  "9H": {
    title: "Compter les atouts",
    advice:
      "Sur huit atouts, cinq sont tombés et vous en avez deux. Il ne reste que l’as et, à l’atout, le 9 le bat. Jouez le 9 de cœur.",
    otherwise:
      "C’est permis, mais l’as d’atout n’est pas tombé, et seul votre 9 peut le battre. Jouez le 9 de cœur.",
    after: "Voilà l’as. Plus personne n’a d’atout, sauf vous.",
  },
  AS: {
    title: "Faire son as",
    advice:
      "Hors atout, l’as est la plus forte carte, et plus personne ne peut le couper. Jouez l’as de pique : il vaut 11 points.",
    otherwise:
      "C’est permis, mais assurez d’abord ce pli, et gardez l’atout pour la fin. Jouez l’as de pique.",
    after: "Un pli de plus pour votre équipe.",
  },
  "8S": {
    title: "Jouer petit",
    advice:
      "Votre 10 de carreau vaut 10 points et risque de tomber sous l’as. Jouez le 8 de pique, qui ne coûte rien.",
    otherwise:
      "C’est permis, mais votre 10 peut se faire prendre, et votre atout servira à la fin. Jouez le 8 de pique.",
    after: "Nord, votre partenaire, gagne avec le 10 : il bat le roi.",
  },
  TD: {
    title: "Charger le pli",
    advice:
      "Votre partenaire est maître avec le dernier trèfle : inutile de couper. Offrez-lui 10 points : jouez le 10 de carreau.",
    otherwise:
      "C’est permis, mais le pli est déjà à votre équipe. Gardez l’atout, et jouez le 10 de carreau.",
    after: "Dix points de plus, bien à l’abri.",
  },
  QH: {
    title: "Le dix de der",
    advice:
      "Le dernier pli rapporte 10 points de plus : c’est le dix de der. Vous avez gardé un atout exprès : jouez la dame de cœur.",
    after: "« Rebelote ! »",
  },
};

export const steps = strings<Steps>(english, french);
