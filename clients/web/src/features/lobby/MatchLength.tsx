import t from "#words/lobby/matchLength";
import { lengthInBrief } from "../../games/shared/gameWords";
import { TARGETS } from "../../protocol";
import { useTable } from "../../session/context";
import { Complaint } from "../../ui/Complaint";
import { Choice } from "../../ui/fields";
import { useTypedOption } from "./useTypedOption";

/** Every length that a match may have in hands. With none, it is played to a target. */
const HAND_COUNTS = [...Array(49).keys()];

const BAD_TARGET = { code: "bad_target", message: "" };

export const handsName = (hands: number) =>
  hands ? lengthInBrief({ hands, target: 0 }) : t.byPoints;

/** Thousands may be set apart as in any country. "100.5" and "15,00" are not guessed at. */
export function readTarget(typed: string) {
  const text = typed.normalize("NFKC").trim();
  if (!/^(\d+|\d{1,2}[ .,'’]\d{3})$/.test(text)) return undefined;
  const target = Number(text.replace(/\D/, ""));
  return target >= 100 && target <= 10_000 ? { target } : undefined;
}

function Target() {
  const { game, target } = useTable().view.options;
  const { typed, isWrong, handlers } = useTypedOption(
    `target.${game}`,
    (typed) => readTarget(typed) ?? BAD_TARGET,
  );
  return (
    <>
      <label class="field">
        <span>
          {t.target} <small>{t.usual({ points: TARGETS[game] })}</small>
        </span>
        <input
          type="text"
          inputMode="numeric"
          autoComplete="off"
          enterKeyHint="done"
          aria-invalid={isWrong}
          value={typed ?? target}
          {...handlers}
        />
      </label>
      {isWrong && <Complaint>{t.wrong({ points: target })}</Complaint>}
    </>
  );
}

/** A target, or else a number of hands. */
export function MatchLength() {
  const { view, send } = useTable();
  const { game, hands } = view.options;
  return (
    <>
      <Choice
        label={t.hands}
        value={hands}
        among={HAND_COUNTS}
        name={handsName}
        onChange={(hands) => send({ type: "options", options: { hands } })}
      />
      {!hands && <Target key={game} />}
    </>
  );
}
