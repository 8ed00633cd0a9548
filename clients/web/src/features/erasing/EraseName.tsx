import { strings } from "../../locales/language";
import { Irreversible } from "./Irreversible";
import { eraseAt } from "./requests";
import { words } from "./words";

const t = strings(
  {
    effect:
      "Every name that you have had at this table gives way to a pseudonym, in its records and its history, and the chat is emptied. The scores stand, and nobody loses a seat.",
    title:
      "If you have had a seat, your name also goes from the table’s own, where it is a word by itself and nobody else here has it. Only the host can change a nickname there.",
    knocked: "The name that you gave at this table gives way to a pseudonym.",
    inTournament: "If you play in this tournament, it goes from all of the tournament too.",
  },
  {
    effect:
      "Tous les noms que vous avez portés à cette table font place à un pseudonyme, dans ses donnes et son historique, et la discussion est vidée. Les scores restent, et personne ne perd sa place.",
    title:
      "Si vous y avez eu une place, votre nom quitte aussi celui de la table, là où il forme un mot à part et où personne d’autre ne le porte. Seul l’hôte peut y changer un surnom.",
    knocked: "Le nom que vous avez donné à cette table fait place à un pseudonyme.",
    inTournament: "Si vous jouez ce concours, votre nom disparaît aussi de tout le concours.",
  },
);

interface Props {
  id: string;
  token?: string;
  /** They knocked, and were not let in. */
  isOutside?: boolean;
  inTournament?: boolean;
}

export default function EraseName({ id, token, isOutside, inTournament }: Props) {
  const effect = isOutside ? t.knocked : `${t.effect} ${inTournament ? t.inTournament : t.title}`;
  return (
    <Irreversible
      asks={[effect, words.confirmErasure]}
      act={() => eraseAt(`/api/tables/${id}`, token)}
    >
      {words.erase}
    </Irreversible>
  );
}
