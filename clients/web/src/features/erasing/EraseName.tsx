import words from "#words/erasing/common";
import t from "#words/erasing/eraseName";
import { Irreversible } from "./Irreversible";
import { eraseAt } from "./requests";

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
