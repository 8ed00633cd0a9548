import t from "#words/table/lastTrick";
import titles from "#words/table/titles";
import { Declared } from "../../games/cards/Declared";
import { NamedCard } from "../../games/cards/NamedCard";
import { SuitChip } from "../../games/cards/SuitChip";
import { gameOf } from "../../games/games";
import { callsOf, declarerAt, playsOf, winnerOf } from "../../games/shared/makers";
import { belotesCalled, finishedTricks } from "../../games/shared/played";
import { isolate } from "../../locales/language";
import { useTable } from "../../session/context";
import "./lastTrick.css";

export function Auction() {
  const { view } = useTable();
  const { Calls } = gameOf(view).auction;
  return Calls ? <Calls game={view.game} calls={callsOf(view)} /> : null;
}

/** The trick just gathered, and the calls that a player may have missed. */
export function LastTrick() {
  const { view } = useTable();
  const trick = finishedTricks(view).pop();
  const { declarations = [] } = view;
  const belotes = belotesCalled(view);
  const playsAmong = (cards: string[]) => playsOf(view).filter(({ card }) => cards.includes(card));
  if (!trick) return <p>{t.none}</p>;
  return (
    <>
      <ol class="last-trick plain-list">
        {playsAmong(trick.cards).map(({ card, seat, by }) => (
          <li key={card} data-won={seat === trick.winner}>
            <NamedCard card={card} />
            <bdi>{by}</bdi>
          </li>
        ))}
      </ol>
      <p>{t.wonBy({ name: isolate(winnerOf(view, trick)) })}</p>
      {gameOf(view).auction.Calls && <h3>{titles.auction}</h3>}
      <Auction />
      {belotes.length + declarations.length > 0 && <h3>{t.declared}</h3>}
      {belotes.map(({ suit, calls }) => (
        <p key={suit} class="field">
          <bdi>{playsAmong([`K${suit}`, `Q${suit}`])[0]?.by}</bdi>
          <span class="bubble call">
            {calls > 1 ? "Belote, Rebelote" : "Belote"} {view.belotes && <SuitChip suit={suit} />}
          </span>
        </p>
      ))}
      {declarations.map((each) => (
        <p key={each.cards.join()} class="field">
          <bdi>{declarerAt(view, each.seat)}</bdi> <Declared declaration={each} />
        </p>
      ))}
    </>
  );
}
