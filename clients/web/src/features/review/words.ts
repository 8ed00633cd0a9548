import { cardName, theCardInFrench } from "../../games/shared/cards";
import { strings } from "../../locales/language";
import type { Card } from "../../protocol";

export const t = strings(
  {
    title: "Review of a hand",
    titleOf: (hand: number, match: number) =>
      `Review of hand ${hand}${match > 1 ? `, match ${match}` : ""}`,
    loading: "Going through every card…",
    unknown:
      "There is no such hand to review. It may not be over yet or have been dealt afresh, or the link may be wrong or have expired.",
    slow: "The server has not finished this review after three minutes.",
    unreadable: "The server sent a review that this page cannot read.",
    retry: "Try again",
    back: "Back to the table",
    download: "Download this hand",
    taker: "taker",
    takersSeat: "taker’s seat",
    tricks: "Tricks",
    previous: "Previous trick",
    next: "Next trick",
    trick: (number: number) => `Trick ${number}`,
    withMistake: "with a mistake",
    wonBy: (name: string) => `won by ${name}`,
    played: "played",
    better: "better",
    verdicts: { sound: "Nothing lost", mistake: "Mistake", hindsight: "Only in hindsight" },
    cost: (points: number) => `${points}\u00a0${points === 1 ? "point" : "points"}`,
    advice: (card: Card) => `From that seat, the ${cardName(card)} was the better card.`,
    best: (card: Card) => `With all hands open, the ${cardName(card)} was best.`,
    summary: "How everyone played",
    player: "Player",
    mistakes: "Mistakes",
    lost: "Their cost",
    unlucky: "Cost in hindsight",
    flawless: "Nobody made a mistake in this hand.",
    bySeat:
      "This hand’s record does not say who played each card. Each seat bears the name of its last holder.",
    method:
      "A card’s cost is what it lost against the best play with all hands open. It is a mistake only if our strongest bot, seeing no more than that player did, would have done better.",
  },
  {
    title: "Analyse d’une donne",
    titleOf: (hand, match) => `Analyse de la donne ${hand}${match > 1 ? `, partie ${match}` : ""}`,
    loading: "Analyse de chaque carte…",
    unknown:
      "Cette donne est introuvable. Elle n’est peut-être pas terminée ou a été refaite, ou le lien est erroné ou a expiré.",
    slow: "Le serveur n’a pas fini cette analyse au bout de trois minutes.",
    unreadable: "Le serveur a envoyé une analyse que cette page ne sait pas lire.",
    retry: "Réessayer",
    back: "Retour à la table",
    download: "Télécharger la donne",
    taker: "preneur",
    takersSeat: "place du preneur",
    tricks: "Plis",
    previous: "Pli précédent",
    next: "Pli suivant",
    trick: (number) => `Pli ${number}`,
    withMistake: "avec une erreur",
    wonBy: (name) => `remporté par ${name}`,
    played: "carte jouée",
    better: "meilleure carte",
    verdicts: { sound: "Rien de perdu", mistake: "Erreur", hindsight: "Visible après coup" },
    cost: (points) => `${points.toLocaleString("fr")}\u00a0${points < 2 ? "point" : "points"}`,
    advice: (card) => `Depuis cette place, mieux valait jouer ${theCardInFrench(card)}.`,
    best: (card) => `À cartes ouvertes, le mieux était ${theCardInFrench(card)}.`,
    summary: "Le jeu de chacun",
    player: "Joueur",
    mistakes: "Erreurs",
    lost: "Leur coût",
    unlucky: "Coût après coup",
    flawless: "Personne n’a fait d’erreur dans cette donne.",
    bySeat:
      "Le relevé de cette donne ne dit pas qui a joué chaque carte. Chaque place porte le nom de son dernier occupant.",
    method:
      "Le coût d’une carte est ce qu’elle perd par rapport au meilleur jeu à cartes ouvertes. Ce n’est une erreur que si notre meilleur robot, sans en voir plus que le joueur, aurait fait mieux.",
  },
);
