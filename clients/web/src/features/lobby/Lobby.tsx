import { useLayoutEffect, useRef } from "preact/hooks";
import { titles } from "../../app/table/Dialogs";
import { gameWords, termsInBrief } from "../../games/shared/gameWords";
import { SEATS, seatAfter, sideOf, teamOf } from "../../games/shared/seats";
import { nameOf } from "../../games/shared/words";
import { elide, isolate, strings } from "../../locales/language";
import type { Seat } from "../../protocol";
import { Action } from "../../session/Action";
import { isSeated, mayPickSeat, useTable } from "../../session/context";
import { Icon } from "../../ui/Icon";
import { HistoryLink } from "../history/HistoryLink";
import { Avatar, isAway } from "../people/Avatar";
import { Returning } from "../people/Returning";
import { SeatTags, seatWords } from "../people/SeatTags";
import { Spectators } from "../people/Spectators";
import { BotsLevel, nextLevel } from "./BotsLevel";
import { Invite } from "./Invite";
import { OptionsSummary } from "./OptionsSummary";
import "./lobby.css";
import "./large.css";

const t = strings(
  {
    title: (host: string) => `${host}’s table`,
    yours: "Your table",
    pick: "Tap a seat to play, or stay and watch.",
    waiting: (host: string) => `Waiting for ${host} to deal.`,
    gather: "Send the link to your friends, or fill the seats with bots.",
    complete: "Everyone is seated.",
    facing: "Partners face each other",
    sitWith: (name: string) => `with ${name}`,
    change: (name: string) => `${name}: options for this seat`,
    fill: "Fill the empty seats with bots",
    deal: { lobby: "Deal", hand_over: "Deal the next hand", match_over: "Rematch" },
    rules: "Rules of this table",
  },
  {
    title: (host) => `Chez ${host}`,
    yours: "Votre table",
    pick: "Touchez une place pour jouer, ou restez pour regarder.",
    waiting: (host) => `On attend ${elide("que", host)} distribue.`,
    gather: "Envoyez le lien à vos amis, ou complétez avec des robots.",
    complete: "Tout le monde est à table.",
    facing: "Les partenaires se font face",
    sitWith: (name) => `avec ${name}`,
    change: (name) => `${name} : options de cette place`,
    fill: "Compléter avec des robots",
    deal: { lobby: "Distribuer", hand_over: "Donne suivante", match_over: "Revanche" },
    rules: "Règles de cette table",
  },
);

/** The host's next step: four players, then a deal. */
export function DealButton() {
  const { view } = useTable();
  const { seats, phase, ply } = view;
  return seats.some(({ kind }) => kind === "empty") ? (
    <Action key="fill" look="large" does={{ type: "fill", level: nextLevel(view) }}>
      <Icon name="bot" /> {t.fill}
    </Action>
  ) : (
    <Action key="deal" look="primary large" does={{ type: "deal", ply }}>
      {t.deal[phase as keyof typeof t.deal]}
    </Action>
  );
}

export function Lobby() {
  const { view, open } = useTable();
  const { you } = view;
  const host = isolate(view.host?.name ?? "");
  const owner = view.owner ?? view.host;
  const gaps = view.seats.some(({ kind }) => kind === "empty");
  const mayPick = mayPickSeat(view);

  let status = t.waiting(host);
  if (you.host) status = gaps ? t.gather : t.complete;
  else if (mayPick) status = t.pick;

  const title = owner?.id === you.id ? t.yours : t.title(isolate(owner?.name ?? ""));
  // While seats are empty, the host's first job is to send the link.
  const isGathering = you.host && gaps;
  const top = useRef<HTMLDivElement>(null);
  // The invitation then goes below the seats, which would carry the Deal button out of sight.
  useLayoutEffect(() => {
    if (you.host && !gaps) top.current?.scrollTo(0, 0);
  }, [gaps]);
  const invite = (
    <div key="invite" class="panel stack">
      <h2>{titles.invite}</h2>
      <Invite />
    </div>
  );

  return (
    <div ref={top} class="lobby" tabIndex={-1} data-rest>
      <div class="lobby-grid">
        <div class="lobby-head">
          <h1 dir="auto">{view.options.name || title}</h1>
          {you.host ? (
            <Action look="small quiet lobby-game" does={() => open("options")}>
              {termsInBrief(view.options)}
              <Icon name="sliders" />
            </Action>
          ) : (
            <p class="lobby-game">{termsInBrief(view.options)}</p>
          )}
          <p role="status">{status}</p>
        </div>
        {isGathering && invite}
        <div key="seats" class="stack lobby-seats">
          {mayPick && !!view.matches && <Returning />}
          <div class="seating">
            <p class="felt">{t.facing}</p>
            {SEATS.map((seat) => (
              <Place key={seat} seat={seat} />
            ))}
          </div>
          {you.host && <DealButton />}
          {isGathering && <BotsLevel />}
          {mayPick && !view.matches && <Returning quiet />}
          <Spectators />
        </div>
        {!isGathering && invite}
        <div key="rules" class="panel stack">
          <h2>{t.rules}</h2>
          <p>{gameWords.lines[view.options.game]}</p>
          <OptionsSummary />
          <div class="row">
            <Action does={() => open("options")}>
              <Icon name="sliders" /> {titles.options}
            </Action>
            <Action does={() => open("rules")}>
              <Icon name="book" /> {titles.rules}
            </Action>
            <HistoryLink />
          </div>
        </div>
      </div>
    </div>
  );
}

function Place({ seat }: { seat: Seat }) {
  const { view, open, send, withName } = useTable();
  const player = view.seats[seat];
  const partner = seatAfter(seat, 2);
  const newcomer = !isSeated(view) && !view.you.host;
  const sit = (
    <Action
      look={isSeated(view) ? "sit" : "sit primary"}
      does={() => withName(() => send({ type: "sit", seat }))}
    >
      {seatWords.sit}{" "}
      {player.kind === "empty" && view.seats[partner].name && view.you.seat !== partner && (
        <small>{t.sitWith(nameOf(view, partner))}</small>
      )}
    </Action>
  );
  return (
    <div
      class={`place ${sideOf(seat, 0)} ${teamOf(seat) === teamOf(view.you.seat ?? 0) ? "us" : "them"}`}
      data-seat={seat}
      data-away={isAway(player) || undefined}
    >
      {player.kind === "empty" ? (
        <>
          {sit}
          {view.you.host && (
            <Action look="small quiet" does={{ type: "bot", seat, level: nextLevel(view) }}>
              {seatWords.addBot}
            </Action>
          )}
        </>
      ) : (
        <>
          <button
            type="button"
            class="occupant"
            title={t.change(nameOf(view, seat))}
            aria-haspopup="dialog"
            onClick={() => open("people", seat)}
          >
            <Avatar player={player} />
            <bdi class="player-name">{player.name}</bdi> <SeatTags seat={seat} />
          </button>
          {player.kind === "bot" && newcomer && sit}
        </>
      )}
    </div>
  );
}
