import { strings } from "../../locales/language";
import type { Refusal, TournamentReason } from "../../protocol";
import { explain } from "../../session/refusals/explain";
import { server } from "../../session/server";

/** A table's words for the others would mislead here. */
type Reason = TournamentReason | "deleted" | "many_spectators" | "name_empty" | "table_name_long";

const days = server.lasting_days;

const reasons = strings<Record<Reason, string>>(
  {
    no_such_tournament: `There is no tournament at this link. Check it: a tournament expires after ${days} day${days > 1 ? "s" : ""} unused.`,
    deleted: "This tournament has been deleted.",
    no_such_team: "There is no such team.",
    no_such_game: "There is no such round, game or deal.",
    not_organiser: "Only the organiser can do that.",
    entries_closed: "Entries are closed. Ask the organiser.",
    tournament_over: "The tournament is over.",
    many_teams: "A tournament has at most 256 teams.",
    number_taken: "Another team has one of those numbers already.",
    few_teams: "A round needs at least two teams, and in duplicate four.",
    already_drawn: "After the first draw a team cannot be deleted: withdraw it.",
    pairs_only: "After the first draw, only a pair can enter.",
    odd_singles: "One person who entered alone has no partner: enter one more, or strike one off.",
    one_bot_team: "There is a team of bots already.",
    no_bots_in_hall: "Bots cannot play with real cards.",
    round_in_play: "A game has no result yet.",
    round_begun: "A game of this round has begun or has a score.",
    rounds_played: "More rounds than that have been played already.",
    not_in_game: "That team is not in that game.",
    duplicate_online: "Duplicate cannot be played with real cards.",
    duplicate_hands: "Duplicate needs a set number of hands.",
    no_typed_score: "In duplicate a score cannot be typed: declare a forfeit.",
    too_late_to_play: "A later round has been drawn, so that game can no longer be played.",
    every_deal: "In duplicate, every table plays every deal.",
    bad_row: "A row of the list cannot be read, so nobody was entered.",
    not_text: "That file cannot be opened as a list. Save it as .xlsx or CSV, or paste its rows.",
    list_large:
      "That list is too large, or damaged. Paste only the teams: at most 1,000 rows of 100 columns.",
    list_in_doubt: "The list’s reading is in doubt, so nobody was entered.",
    open_quote: "A quotation mark in that list is never closed. Remove it.",
    empty_list: "There is no team in that list.",
    replaced:
      "Your place has moved to another browser, or the organiser has put in a substitute or given out a new link.",
    link_ended: "This private link no longer works. Ask the organiser for a new one.",
    bound_already: "This browser has the place already.",
    not_holder: "The place is in another browser now.",
    many_devices: "Too many browsers have asked for this place. Ask the organiser for a new link.",
    many_spectators: "Too many visitors follow this tournament. This page keeps trying.",
    name_empty: "That name is empty: type at least one letter.",
    table_name_long: "That name has more than 40 characters.",
  },
  {
    no_such_tournament: `Il n’y a pas de concours à ce lien. Vérifiez-le : un concours expire après ${days} jour${days > 1 ? "s" : ""} sans servir.`,
    deleted: "Ce concours a été supprimé.",
    no_such_team: "Cette équipe n’existe pas.",
    no_such_game: "Ce tour, cette partie ou cette donne n’existe pas.",
    not_organiser: "Seul l’organisateur peut le faire.",
    entries_closed: "Les inscriptions sont closes. Demandez à l’organisateur.",
    tournament_over: "Le concours est terminé.",
    many_teams: "Un concours a 256 équipes au plus.",
    number_taken: "Une autre équipe a déjà l’un de ces numéros.",
    few_teams: "Il faut au moins deux équipes pour un tour, et quatre en duplicate.",
    already_drawn: "Après le premier tirage, on ne supprime plus une équipe : notez son abandon.",
    pairs_only: "Après le premier tirage, on ne s’inscrit plus qu’à deux.",
    odd_singles:
      "Une personne inscrite seule n’a pas de partenaire : inscrivez-en une autre, ou retirez-en une.",
    one_bot_team: "Il y a déjà une équipe de robots.",
    no_bots_in_hall: "Les robots ne jouent pas avec de vraies cartes.",
    round_in_play: "Une partie n’a pas encore de résultat.",
    round_begun: "Une partie de ce tour a commencé ou a déjà un score.",
    rounds_played: "On a déjà joué plus de tours que cela.",
    not_in_game: "Cette équipe ne joue pas cette partie.",
    duplicate_online: "Le duplicate ne se joue pas avec de vraies cartes.",
    duplicate_hands: "Le duplicate demande un nombre de donnes fixé.",
    no_typed_score: "En duplicate, on ne saisit pas de score : déclarez un forfait.",
    too_late_to_play: "Un autre tour a été tiré depuis : cette partie ne peut plus se jouer.",
    every_deal: "En duplicate, chaque table joue toutes les donnes.",
    bad_row: "Une ligne de la liste est illisible : personne n’a été inscrit.",
    not_text:
      "Ce fichier ne s’ouvre pas comme une liste. Enregistrez-le en .xlsx ou en CSV, ou collez ses lignes.",
    list_large:
      "Cette liste est trop grande, ou abîmée. Ne collez que les équipes : 1 000 lignes de 100 colonnes au plus.",
    list_in_doubt: "La lecture de la liste est incertaine : personne n’a été inscrit.",
    open_quote: "Un guillemet de cette liste n’est jamais refermé. Retirez-le.",
    empty_list: "Il n’y a aucune équipe dans cette liste.",
    replaced:
      "Votre place est passée dans un autre navigateur, ou l’organisateur a fait entrer un remplaçant ou donné un nouveau lien.",
    link_ended: "Ce lien privé ne fonctionne plus. Demandez-en un autre à l’organisateur.",
    bound_already: "Ce navigateur a déjà cette place.",
    not_holder: "Cette place est maintenant dans un autre navigateur.",
    many_devices:
      "Trop de navigateurs ont demandé cette place. Demandez un nouveau lien à l’organisateur.",
    many_spectators: "Trop de visiteurs suivent ce concours. La page continue d’essayer.",
    name_empty: "Ce nom est vide : tapez au moins une lettre.",
    table_name_long: "Ce nom a plus de 40 caractères.",
  },
);

/** A refusal by a tournament, in the reader's language. */
export const explainRefusal = (refusal: Partial<Refusal>): string =>
  reasons[refusal.reason as Reason] ?? explain(refusal);
