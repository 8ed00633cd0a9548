import { strings } from "../../locales/language";
import { useTable } from "../../session/context";
import { explain } from "../../session/refusals/explain";
import { PrivacyLink } from "../privacy/PrivacyLink";
import EraseName from "./EraseName";
import { Irreversible } from "./Irreversible";
import { deleteAt } from "./requests";
import { words } from "./words";

const t = strings(
  {
    delete: "Delete this table",
    effect:
      "The table goes for everyone, with any match in play, its records and its history, and its link stops working.",
    claimed:
      "You are host through a claim, which can be taken back. Delete the table from the browser that had the role before, or ask whoever runs the server.",
  },
  {
    delete: "Supprimer cette table",
    effect:
      "La table disparaît pour tout le monde, avec la partie en cours, ses donnes et son historique, et son lien ne mène plus à rien.",
    claimed:
      "Vous êtes l’hôte pour avoir repris sa place, ce qui peut être annulé. Supprimez la table depuis le navigateur qui avait ce rôle avant, ou demandez-le à qui gère le serveur.",
  },
);

/** What someone can have the server forget of a table. */
export function TablePrivacy() {
  const { id, view, connection } = useTable();
  return (
    <>
      <EraseName id={id} token={connection.token} inTournament={!!view.fixture} />
      {(view.owner ?? view.host)?.id === view.you.id && !view.you.limited && (
        <Irreversible
          asks={[t.effect, words.confirmDeletion]}
          act={() => deleteAt(`/api/tables/${id}`, connection.token)}
          explain={(refusal) => (refusal.code === "not_host" ? t.claimed : explain(refusal))}
        >
          {t.delete}
        </Irreversible>
      )}
      <PrivacyLink />
    </>
  );
}
