import { strings } from "../../locales/language";
import type { GameName } from "../../protocol";

interface Length {
  target: number;
  hands?: number;
}

export const gameWords = strings(
  {
    game: "Game",
    names: { classic: "Classic", contree: "Contrée", coinche: "Coinche" },
    lines: {
      classic: "Take the turned card as trump, or pass.",
      contree: "Bid points for the trump, and double.",
      coinche: "Contrée with declarations, sans atout and tout atout.",
    },
    length: ({ target, hands }: Length) =>
      hands ? `${hands} ${hands > 1 ? "hands" : "hand"}` : `To ${target} points`,
  },
  {
    game: "Jeu",
    names: { classic: "Classique", contree: "Contrée", coinche: "Coinche" },
    lines: {
      classic: "On prend à la retourne, ou on passe.",
      contree: "L’atout est aux enchères, et l’on peut contrer.",
      coinche: "La contrée avec annonces, sans atout et tout atout.",
    },
    length: ({ target, hands }) =>
      hands ? `En ${hands} ${hands > 1 ? "donnes" : "donne"}` : `En ${target} points`,
  },
);

export const termsInBrief = ({ game = "classic", ...length }: Length & { game?: GameName }) =>
  `${gameWords.names[game] ?? game} · ${gameWords.length(length)}`;
