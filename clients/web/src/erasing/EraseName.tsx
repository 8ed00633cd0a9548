import { strings } from "../language";
import { tokenFor } from "../net/identity";
import { Irreversible } from "./Irreversible";
import { eraseAt } from "./requests";
import { words } from "./words";

const t = strings(
  {
    effect:
      "Every name that you have had at this table gives way to a pseudonym, in its records, its history and its own name, and the chat is emptied. The scores stand, and nobody loses a seat.",
    inTournament: "If you play in this tournament, it goes from all of the tournament too.",
  },
  {
    effect:
      "Tous les noms que vous avez portés à cette table font place à un pseudonyme, dans ses donnes, son historique et son propre nom, et la discussion est vidée. Les scores restent, et personne ne perd sa place.",
    inTournament: "Si vous jouez ce concours, votre nom disparaît aussi de tout le concours.",
  },
);

interface Props {
  id: string;
  /** Without one, whoever this browser last was at the table. */
  token?: string;
  inTournament?: boolean;
}

export default function EraseName({ id, token = tokenFor(id), inTournament }: Props) {
  const effect = inTournament ? `${t.effect} ${t.inTournament}` : t.effect;
  return (
    <Irreversible
      asks={[effect, words.confirmErasure]}
      act={() => eraseAt(`/api/tables/${id}`, token)}
    >
      {words.erase}
    </Irreversible>
  );
}
