import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "../errors";
import { isAway } from "../game/Avatar";
import { nameOf } from "../game/words";
import { elide, isolate, strings } from "../language";
import type { Request, Seat } from "../protocol";
import { SEATS } from "../seats";
import { Action } from "./Action";
import { inMatch, isSeated, useTable } from "./context";

const PROBLEM_MS = 6000;

const t = strings(
  {
    reconnecting: "Reconnecting…",
    paused: "Paused: every player is away.",
    away: (name: string) => `${name} is away.`,
    waitingFor: (name: string) => `The table is waiting for ${name}.`,
    standIn: "Let a bot play",
    wait: "Wait",
    booked: (name: string, bot: string) => `${name} takes ${bot}’s seat at the next hand.`,
    admit: "Seat now",
    follow: (name: string) => `${name} asks to see your cards.`,
    seat: (name: string, owner: string) =>
      `${name} claims to be ${owner} and asks for the seat back.`,
    askedFollow: (owner: string) => `Waiting for ${owner} to allow it.`,
    askedSeat: "Waiting for the players to agree.",
    askedNobody:
      "No player is here to agree. Open the link in the browser that you played in: its menu can move your seat here.",
    areYou: (name: string) => `Are you ${name}?`,
    mine: "Yes, that is my seat",
    no: "No",
    allow: "Allow",
    refuse: "Refuse",
    cancel: "Cancel",
  },
  {
    reconnecting: "Reconnexion…",
    paused: "En pause : tous les joueurs sont hors ligne.",
    away: (name) => `${name} est hors ligne.`,
    waitingFor: (name) => `La table attend ${name}.`,
    standIn: "Faire jouer un robot",
    wait: "Attendre",
    booked: (name, bot) => `${name} remplacera ${bot} à la prochaine donne.`,
    admit: "Tout de suite",
    follow: (name) => `${name} demande à voir votre jeu.`,
    seat: (name, owner) => `${name} dit être ${owner} et demande à reprendre sa place.`,
    askedFollow: (owner) => `On attend l’accord ${elide("de", owner)}.`,
    askedSeat: "On attend l’accord des joueurs.",
    askedNobody:
      "Aucun joueur n’est là pour accepter. Ouvrez le lien dans le navigateur où vous jouiez : son menu permet de déplacer votre place ici.",
    areYou: (name) => `Êtes-vous ${name} ?`,
    mine: "Oui, c’est ma place",
    no: "Non",
    allow: "Accepter",
    refuse: "Refuser",
    cancel: "Annuler",
  },
);

function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

/** What is waiting on someone, above the table. */
export function Notices({ online }: { online: boolean }) {
  const { view } = useTable();
  return (
    <div class="notices" aria-live="polite">
      {!online && <p class="reconnecting waiting">{t.reconnecting}</p>}
      {view.paused && <Notice text={t.paused} />}
      <Returning />
      {view.requests?.map((request) => (
        <Asked key={request.id} request={request} />
      ))}
      {SEATS.map((seat) => (
        <SeatNotice key={seat} seat={seat} />
      ))}
    </div>
  );
}

/** Whoever arrives to find a player away may be that player, in another browser. */
function Returning() {
  const { view, sendNamed } = useTable();
  const [absent, setAbsent] = useState(() =>
    isSeated(view) || view.you.host ? [] : SEATS.filter((seat) => isAway(view.seats[seat])),
  );
  const seat = absent.find((each) => isAway(view.seats[each]));
  const asking = view.requests?.some(({ id }) => id === view.you.id);
  if (seat === undefined || asking || isSeated(view)) return null;
  return (
    <Notice text={t.areYou(nameOf(view, seat))}>
      <Action look="small primary" does={() => sendNamed({ type: "ask", want: "seat", seat })}>
        {t.mine}
      </Action>
      <Action does={() => setAbsent(absent.filter((each) => each !== seat))}>{t.no}</Action>
    </Notice>
  );
}

function Asked({ request: { id, name, want, seat, agreed = [] } }: { request: Request }) {
  const { view } = useTable();
  const { you } = view;
  const owner = nameOf(view, seat);
  const answer = (yes: boolean) => ({ type: "answer", member: id, yes }) as const;
  if (id === you.id) {
    const hasVoters = view.seats.some(({ kind, online }) => kind === "human" && online);
    const askedSeat = hasVoters ? t.askedSeat : t.askedNobody;
    return (
      <Notice text={want === "follow" ? t.askedFollow(owner) : askedSeat}>
        <Action does={answer(false)}>{t.cancel}</Action>
      </Notice>
    );
  }
  if (you.seat === undefined || agreed.includes(you.seat)) return null;
  if (want === "follow" && you.seat !== seat) return null;
  return (
    <Notice text={want === "follow" ? t.follow(isolate(name)) : t.seat(isolate(name), owner)}>
      <Action look="small primary" does={answer(true)}>
        {t.allow}
      </Action>
      <Action does={answer(false)}>{t.refuse}</Action>
    </Notice>
  );
}

function SeatNotice({ seat }: { seat: Seat }) {
  const { view } = useTable();
  const player = view.seats[seat];
  const name = nameOf(view, seat);
  const { host, id } = view.you;
  if (player.next && (host || player.next.id === id)) {
    return (
      <Notice text={t.booked(isolate(player.next.name), name)}>
        {host && <Action does={{ type: "admit", seat }}>{t.admit}</Action>}
        {player.next.id === id && <Action does={{ type: "stand" }}>{t.cancel}</Action>}
      </Notice>
    );
  }
  if (!isAway(player) || player.stand_in || !inMatch(view) || view.paused) return null;
  // A reload shows as a brief absence, which is worth a notice only once it holds up the game.
  const holdsUp =
    view.phase === "hand_over" ? view.options.auto_deal && !player.ready : view.turn === seat;
  if (!player.waiting && !holdsUp) return null;
  if (!host && !isSeated(view)) return null;
  return (
    <Notice text={player.waiting ? t.waitingFor(name) : t.away(name)}>
      {host && <AbsenceActions seat={seat} />}
    </Notice>
  );
}

/** The host's choice about an absent player. */
export function AbsenceActions({ seat }: { seat: Seat }) {
  const { stand_in, waiting } = useTable().view.seats[seat];
  return (
    <>
      {!stand_in && <Action does={{ type: "stand_in", seat }}>{t.standIn}</Action>}
      {!waiting && <Action does={{ type: "wait", seat }}>{t.wait}</Action>}
    </>
  );
}

/** Why the last command was refused, for a few seconds. */
export function Problem() {
  const { connection } = useTable();
  const { problem } = connection.value;
  useEffect(() => {
    if (!problem) return;
    const timer = setTimeout(() => connection.update({ problem: undefined }), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  if (!problem) return null;
  return (
    <p class="toast" role="alert">
      {explain(problem)}
    </p>
  );
}
