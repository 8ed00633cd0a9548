import { strings } from "../../language";

export const t = strings(
  {
    back: "Back to the tournament",
    lastHand: "Last hand: the game stops when this one ends.",
    open: "Your table is open",
    ready: "I’m ready",
    isReady: "Ready",
    awaited: (names: string) => `Waiting for ${names}.`,
    anyway: "The first hand is dealt once all are ready, or after a short wait.",
    against: "against",
    settled: "The organiser has settled this game, by a forfeit or a typed score.",
    redrawn: "The round has been drawn again, so this table is closed.",
    leaving: (seconds: number) => `You will be taken back in ${seconds} s.`,
    stay: "Stay here",
    embargo: "In duplicate, the deals are shown and checked once every table has finished.",
    shut: "This table is for its players only",
    replaced: "You no longer have this seat",
  },
  {
    back: "Retour au concours",
    lastHand: "Dernière donne : la partie s’arrête après celle-ci.",
    open: "Votre table est ouverte",
    ready: "On y va",
    isReady: "D’accord",
    awaited: (names) => `On attend ${names}.`,
    anyway: "On distribue dès que tout le monde est d’accord, ou après un court délai.",
    against: "contre",
    settled: "L’organisateur a réglé cette partie, par un forfait ou en saisissant le score.",
    redrawn: "Le tour a fait l’objet d’un nouveau tirage : cette table est fermée.",
    leaving: (seconds) => `Vous y serez dans ${seconds} s.`,
    stay: "Rester ici",
    embargo:
      "En duplicate, les donnes sont montrées et vérifiées quand toutes les tables ont fini.",
    shut: "Cette table est réservée à ses joueurs",
    replaced: "Cette place n’est plus la vôtre",
  },
);
