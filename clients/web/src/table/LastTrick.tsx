import { NamedCard } from "../art/NamedCard";
import { Declared } from "../game/Declared";
import { finishedTricks } from "../game/played";
import { seatAfter } from "../game/seats";
import { nameOf } from "../game/words";
import { strings } from "../language";
import { useTable } from "./context";

const t = strings(
  {
    none: "No trick has been played in this hand.",
    wonBy: (name: string) => `${name} won it.`,
    calls: "Called in this hand",
  },
  {
    none: "Aucun pli n’a été joué dans cette donne.",
    wonBy: (name) => `${name} l’a remporté.`,
    calls: "Annoncé dans cette donne",
  },
);

/** The trick just gathered, and the calls that a player may have missed. */
export function LastTrick() {
  const { view } = useTable();
  const trick = finishedTricks(view).pop();
  const { belote, declarations = [] } = view;
  if (!trick) return <p>{t.none}</p>;
  return (
    <>
      <ol class="last-trick plain-list">
        {trick.cards.map((card, place) => {
          const seat = seatAfter(trick.leader, place);
          return (
            <li key={card} data-won={seat === trick.winner}>
              <NamedCard card={card} />
              <bdi>{view.seats[seat].name}</bdi>
            </li>
          );
        })}
      </ol>
      <p>{t.wonBy(nameOf(view, trick.winner))}</p>
      {(belote || declarations.length > 0) && <h3>{t.calls}</h3>}
      {belote && (
        <p class="field">
          {nameOf(view, belote.seat)}
          <span class="bubble call">{belote.calls > 1 ? "Belote, Rebelote" : "Belote"}</span>
        </p>
      )}
      {declarations.map((each) => (
        <p key={each.cards.join()} class="field">
          {nameOf(view, each.seat)} <Declared declaration={each} />
        </p>
      ))}
    </>
  );
}
