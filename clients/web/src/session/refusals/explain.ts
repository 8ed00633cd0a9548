import reasons from "#words/refusals/reasons";
import { language, strings } from "../../locales/language";
import type { ErrorCode, Refusal } from "../../protocol";
import { server } from "../server";
import { outageText } from "./outages";

type OwnCode = "old_link" | "bad_target" | "unknown";

const plural = server.days > 1 ? "s" : "";

const t = strings<Record<ErrorCode | OwnCode, string>>(
  {
    bad_message: "The server could not accept that: it is empty, too long or malformed.",
    rate_limited: "Too much at once. Wait a moment, then try again.",
    not_found: `There is no such table or hand. Check the link: a table expires after ${server.days} day${plural} unused.`,
    locked: "The host has locked this table.",
    full: "There is no room left. Try again later.",
    removed: "The host has removed you from this table.",
    unknown_game: "This table plays a game that this page does not know. Reload the page.",
    unavailable: "The server cannot save just now. Try again.",
    damaged: "What the server stored of this table is damaged beyond repair. Its log says how.",
    busy: "The server is too busy to think about that. Try again in a moment.",
    stale: "The game has moved on since.",
    not_your_turn: "It is not your turn.",
    illegal_move: "The rules do not allow that move.",
    not_host: "Only the host can do that.",
    not_seated: "Only a seated player can do that.",
    seat_taken: "Someone already has that seat.",
    seats_empty: "A deal needs four players.",
    wrong_phase: "That cannot be done at this point of the match.",
    seen_cards: "You have seen another player’s cards: wait for the next hand.",
    not_allowed: "This table does not allow that just now.",
    old_link: "That private link no longer opens a seat.",
    bad_target: "The target has not changed: it must be a whole number from 100 to 10,000.",
    unknown: "The server refused that.",
  },
  {
    bad_message: "Le serveur n’a pas pu l’accepter : c’est vide, trop long ou mal formé.",
    rate_limited: "Trop de demandes à la fois. Patientez un instant, puis réessayez.",
    not_found: `Cette table ou cette donne n’existe pas. Vérifiez le lien : une table expire après ${server.days} jour${plural} sans servir.`,
    locked: "L’hôte a verrouillé cette table.",
    full: "Il n’y a plus de place. Réessayez plus tard.",
    removed: "L’hôte vous a fait quitter cette table.",
    unknown_game: "Cette page ne connaît pas le jeu de cette table. Rechargez-la.",
    unavailable: "Le serveur ne peut pas enregistrer pour l’instant. Réessayez.",
    damaged:
      "Ce que le serveur a enregistré de cette table est irréparable. Son journal dit pourquoi.",
    busy: "Le serveur est trop occupé pour y réfléchir. Réessayez dans un instant.",
    stale: "La partie a avancé entre-temps.",
    not_your_turn: "Ce n’est pas votre tour.",
    illegal_move: "Les règles n’autorisent pas ce coup.",
    not_host: "Seul l’hôte peut le faire.",
    not_seated: "Il faut être à table pour le faire.",
    seat_taken: "Cette place est déjà prise.",
    seats_empty: "Il faut quatre joueurs pour distribuer.",
    wrong_phase: "Ce n’est pas possible à ce moment de la partie.",
    seen_cards: "Vous avez vu le jeu d’un autre joueur : attendez la prochaine donne.",
    not_allowed: "Cette table ne le permet pas pour l’instant.",
    old_link: "Ce lien privé n’ouvre plus de place.",
    bad_target: "L’objectif n’a pas changé : il faut un nombre entier de 100 à 10 000.",
    unknown: "Le serveur a refusé.",
  },
);

/** A refusal in the reader's language. */
export function explain({ code, message, reason }: Partial<Refusal>): string {
  const exact = reasons[reason as keyof typeof reasons] ?? outageText(code);
  if (exact) return exact;
  const known = t[code as keyof typeof t];
  // The server writes English, and is more exact than these two codes can be.
  const vague = !known || code === "not_allowed" || code === "bad_message";
  return (vague && language() === "en" && message) || known || t.unknown;
}
