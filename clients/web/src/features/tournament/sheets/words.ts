import words from "#words/tournament/common";
import { strings } from "../../../locales/language";
import type { ByTeam } from "../../../protocol";
import type { Result } from "./queue";

export const t = strings(
  {
    none: "no result",
    forfeits: (team: number) => `forfeit by team ${team}`,
    bothForfeit: "forfeit by both teams",
    teams: ([first, second]: ByTeam) => `Team ${first} against team ${second}`,
    unsent: "Not saved yet",
    waiting: (count: number) => `${count} score${count > 1 ? "s" : ""} not saved yet`,
    open: "Open the tournament",
    onItsWay: "It is kept here, and is on its way.",
    retried: "It is kept here, and will be sent again.",
    redrawn: "The round was drawn again, and those teams no longer sit so at that table.",
    conflict: "The result changed before yours arrived. Which is right?",
    theirs: "Saved now:",
    yours: "Yours:",
    keep: "Keep the saved one",
    replace: "Replace it with mine",
    resend: "Send again",
    discard: "Discard",
  },
  {
    none: "pas de résultat",
    forfeits: (team) => `forfait de l’équipe ${team}`,
    bothForfeit: "forfait des deux équipes",
    teams: ([first, second]) => `Équipe ${first} contre équipe ${second}`,
    unsent: "Pas encore enregistré",
    waiting: (count) => `${count} score${count > 1 ? "s" : ""} en attente`,
    open: "Ouvrir le concours",
    onItsWay: "Ce résultat est gardé ici, et en cours d’envoi.",
    retried: "Ce résultat est gardé ici, et sera renvoyé.",
    redrawn: "Le tirage a été refait : ces équipes ne sont plus placées ainsi à cette table.",
    conflict: "Le résultat a changé avant l’arrivée du vôtre. Lequel est le bon ?",
    theirs: "Enregistré :",
    yours: "Le vôtre :",
    keep: "Garder celui qui est enregistré",
    replace: "Le remplacer par le mien",
    resend: "Renvoyer",
    discard: "Supprimer",
  },
);

export const gameName = (round: number, game: number) =>
  `${words.round({ number: round })} · ${words.table({ number: game })}`;

export function resultName({ score, forfeit, both }: Result): string {
  if (score) return score.join(" – ");
  if (both) return t.bothForfeit;
  return forfeit ? t.forfeits(forfeit) : t.none;
}
