/** What a player or the organiser can have the server forget. */

import { strings } from "../../locales/language";
import { Irreversible } from "../erasing/Irreversible";
import { deleteAt, eraseAt } from "../erasing/requests";
import { words } from "../erasing/words";
import { useTournament } from "./context";
import { explainRefusal } from "./refusals";

const t = strings(
  {
    theirs: "Erase this name",
    erases:
      "The name gives way to a pseudonym in the tournament and at all of its tables, past rounds included. The results stand, and the private link keeps working.",
    delete: "Delete this tournament",
    deletes:
      "The tournament goes for everyone, with its results and all of its tables, and every link to it stops working.",
  },
  {
    theirs: "Effacer ce nom",
    erases:
      "Le nom fait place à un pseudonyme dans le concours et à toutes ses tables, tours passés compris. Les résultats restent, et le lien privé fonctionne toujours.",
    delete: "Supprimer ce concours",
    deletes:
      "Le concours disparaît pour tout le monde, avec ses résultats et toutes ses tables, et ses liens ne mènent plus à rien.",
  },
);

type Whose = { team: number; player: number } | { single: string };

/** The viewer's own, unless the organiser says whose. */
export function ErasePlayer({ whose }: { whose?: Whose }) {
  const { id, token } = useTournament();
  return (
    <Irreversible
      asks={[t.erases, words.confirmErasure]}
      act={() => eraseAt(`/api/tournaments/${id}`, token, whose)}
      explain={explainRefusal}
    >
      {whose ? t.theirs : words.erase}
    </Irreversible>
  );
}

export function DeleteTournament() {
  const { id, token } = useTournament();
  return (
    <Irreversible
      asks={[t.deletes, words.confirmDeletion]}
      act={() => deleteAt(`/api/tournaments/${id}`, token)}
      explain={explainRefusal}
    >
      {t.delete}
    </Irreversible>
  );
}
