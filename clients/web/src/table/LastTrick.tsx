import { NamedCard } from "../art/NamedCard";
import { Declared } from "../game/Declared";
import { gameOf } from "../game/games";
import { belotesCalled, finishedTricks } from "../game/played";
import { SuitChip } from "../game/SuitChip";
import { seatAfter } from "../game/seats";
import { nameOf, namesAt } from "../game/words";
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
  const { declarations = [] } = view;
  const belotes = belotesCalled(view);
  const { Calls } = gameOf(view).auction;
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
      {(Calls || belotes.length > 0 || declarations.length > 0) && <h3>{t.calls}</h3>}
      {Calls && <Calls of={view} names={namesAt(view)} />}
      {belotes.map(({ seat, suit, calls }) => (
        <p key={suit} class="field">
          {nameOf(view, seat)}
          <span class="bubble call">
            {calls > 1 ? "Belote, Rebelote" : "Belote"} {view.belotes && <SuitChip suit={suit} />}
          </span>
        </p>
      ))}
      {declarations.map((each) => (
        <p key={each.cards.join()} class="field">
          {nameOf(view, each.seat)} <Declared declaration={each} />
        </p>
      ))}
    </>
  );
}
