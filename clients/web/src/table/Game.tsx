import { useState } from "preact/hooks";
import { isCard } from "../game/cards";
import { hintText } from "../game/hints";
import { finishedTricks } from "../game/narration";
import { Surface } from "../game/Surface";
import { seatAfter } from "../game/seats";
import { nameOf } from "../game/words";
import { elide, strings } from "../language";
import type { TableState } from "../net/connection";
import type { Move, Seat, View } from "../protocol";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Action } from "./Action";
import { isSeated, useTable } from "./context";
import { titles } from "./Dialogs";

const BetweenHands = lazy(() => import("../scores/BetweenHands"));

const t = strings(
  {
    hint: "Hint",
    viewFrom: (name: string) => `Watch from ${name}’s side`,
    join: "Join",
    openCards: "Show cards",
    hideCards: "Hide cards",
  },
  {
    hint: "Conseil",
    viewFrom: (name) => `Regarder du côté ${elide("de", name)}`,
    join: "Jouer",
    openCards: "Voir les jeux",
    hideCards: "Cacher les jeux",
  },
);

/** The view as it will be if the server accepts this move, as far as the page can tell. */
function withMove(view: View, move: Move): View {
  const moved = { ...view, legal: undefined, barred: undefined, turn: undefined };
  if (!isCard(move)) return { ...moved, bids: [...(view.bids ?? []), move] };
  const cards = view.cards?.filter((card) => card !== move);
  return { ...moved, cards, trick: [...(view.trick ?? []), move] };
}

/** The playing surface, wired to the table. */
export function Game({ state: { pending, turnBegan, ...state } }: { state: TableState }) {
  const { view, connection, open } = useTable();
  const [side, setSide] = useState<Seat>(0);
  const hint = view.legal && state.hint?.ply === view.ply && !pending ? state.hint : undefined;
  const advice = hint && hintText(hint, view);
  const mover = view.turn === undefined ? undefined : view.seats[view.turn];
  const timed =
    view.options.clock > 0 && mover?.kind === "human" && !mover.stand_in && !mover.waiting;
  const watching = !isSeated(view);

  const tools = (
    <>
      {view.options.hints && !watching && (
        <button
          type="button"
          class="button small"
          aria-label={t.hint}
          aria-disabled={!view.legal}
          onClick={() => view.legal && connection.send({ type: "hint", ply: view.ply })}
        >
          <Icon name="hint" /> <span class="if-upright">{t.hint}</span>
        </button>
      )}
      {watching && view.seats.every(({ kind }) => kind === "bot") ? (
        <Action
          label={view.open_cards ? t.hideCards : t.openCards}
          does={{ type: "open_cards", on: !view.open_cards }}
        >
          <Icon name="eye" />{" "}
          <span class="if-room">{view.open_cards ? t.hideCards : t.openCards}</span>
        </Action>
      ) : (
        watching && <Action does={() => open("people")}>{t.join}</Action>
      )}
      {watching && view.you.follows === undefined && (
        <Action
          label={t.viewFrom(nameOf(view, seatAfter(side)))}
          does={() => setSide(seatAfter(side))}
        >
          <Icon name="turn" />
        </Action>
      )}
      <button
        type="button"
        class="button small"
        aria-label={titles.lastTrick}
        title={titles.lastTrick}
        aria-disabled={!view.tricks}
        onClick={() => finishedTricks(view).length > 0 && open("lastTrick")}
      >
        <Icon name="trick" /> <span class="if-room">{titles.lastTrick}</span>
      </button>
    </>
  );

  return (
    <>
      <Surface
        view={pending ? withMove(view, pending.move) : view}
        onMove={(move) => connection.move(move)}
        suggested={hint?.move}
        note={advice}
        bottom={side}
        deadline={timed && !view.paused ? turnBegan + view.options.clock * 1000 : undefined}
        tools={tools}
      >
        <BetweenHands />
      </Surface>
      <p class="sr-only" role="status">
        {advice}
      </p>
    </>
  );
}
