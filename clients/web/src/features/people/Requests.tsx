/** What one person has asked of others: to see cards, to have a seat, or to come in. */

import { SEATS } from "../../games/shared/seats";
import { nameOf } from "../../games/shared/words";
import { elide, isolate, listOf, strings } from "../../locales/language";
import type { Knock, Request, Seat, View } from "../../protocol";
import { Action } from "../../session/Action";
import { inHand, useTable } from "../../session/context";
import { Notice } from "../notices/Notice";
import { absentHost } from "./Avatar";

const t = strings(
  {
    booked: (name: string, bot: string) => `${name} takes ${bot}’s seat at the next hand.`,
    admit: "Seat now",
    follow: (name: string) => `${name} asks to see your cards.`,
    role: (name: string, owner: string) => `${name} claims to be ${owner}, the table’s host.`,
    seat: (name: string, owner: string) =>
      `${name} claims to be ${owner} and asks for the seat back.`,
    knock: (name: string) => `${name} is knocking at the locked table.`,
    askedFollow: (owner: string) => `Waiting for ${owner} to allow it.`,
    voters: (names: string) => `Waiting for ${names} to agree.`,
    agreed: "Everyone here agrees. Players who have just left get 20 seconds to come back first.",
    deserted: "No player is here. If none comes back within a minute, the seat is yours.",
    witness: "This table has been public, so one of its own players must be here to agree.",
    afresh: "This hand will then be dealt afresh.",
    allow: "Allow",
    letIn: "Let in",
    refuse: "Refuse",
    cancel: "Cancel",
  },
  {
    booked: (name, bot) => `${name} remplacera ${bot} à la prochaine donne.`,
    admit: "Tout de suite",
    follow: (name) => `${name} demande à voir votre jeu.`,
    role: (name, owner) => `${name} dit être ${owner}, l’hôte de la table.`,
    seat: (name, owner) => `${name} dit être ${owner} et demande à reprendre sa place.`,
    knock: (name) => `${name} frappe à la table verrouillée.`,
    askedFollow: (owner) => `On attend l’accord ${elide("de", owner)}.`,
    voters: (names) => `On attend l’accord ${elide("de", names)}.`,
    agreed:
      "Tous les présents sont d’accord. Qui vient de partir a d’abord 20 secondes pour revenir.",
    deserted: "Aucun joueur n’est là. Si aucun ne revient d’ici une minute, la place est à vous.",
    witness: "Cette table a été publique : un de ses habitués doit être là pour donner son accord.",
    afresh: "Les cartes seront alors redonnées.",
    allow: "Accepter",
    letIn: "Faire entrer",
    refuse: "Refuser",
    cancel: "Annuler",
  },
);

export default function Requests() {
  const { requests, knocks } = useTable().view;
  return (
    <>
      {requests?.map((request) => (
        <Asked key={request.id} request={request} />
      ))}
      {knocks?.map((knock) => (
        <Knocked key={knock.id} knock={knock} />
      ))}
      {SEATS.map((seat) => (
        <Booked key={seat} seat={seat} />
      ))}
    </>
  );
}

type Asker = Knock & Partial<Request>;

/** What a vote is still waiting for. */
function awaited(view: View, { id, want, agreed, needs_witness }: Asker): string {
  if (needs_witness) return t.witness;
  const here = SEATS.filter((seat) => {
    const voter = view.seats[seat];
    return voter.kind === "human" && voter.online && voter.id !== id;
  });
  const isAfresh = want === "seat" && inHand(view);
  if (here.length === 0) return isAfresh ? `${t.deserted} ${t.afresh}` : t.deserted;
  const silent = here.filter((seat) => !agreed.includes(seat));
  return silent.length > 0 ? t.voters(listOf(silent.map((seat) => nameOf(view, seat)))) : t.agreed;
}

function Asked({ request }: { request: Request }) {
  const { id, name, want, seat } = request;
  const { view } = useTable();
  const { you } = view;
  const owner = seat === undefined ? isolate(absentHost(view)?.name ?? "") : nameOf(view, seat);
  // A later server may let people ask for more, which must not be taken for a claim.
  if (!["follow", "seat", "role"].includes(want)) return null;
  if (id === you.id) {
    return (
      <Notice text={want === "follow" ? t.askedFollow(owner) : awaited(view, request)}>
        <Action does={{ type: "answer", member: id, yes: false }}>{t.cancel}</Action>
      </Notice>
    );
  }
  const isSeated = you.seat !== undefined;
  if (want === "follow" ? you.seat !== seat : !isSeated && !you.host) return null;
  const text = t[want](isolate(name), owner);
  return <Vote asker={request} text={text} yes={isSeated ? t.allow : undefined} />;
}

function Knocked({ knock }: { knock: Knock }) {
  const { you } = useTable().view;
  if (you.seat === undefined && !you.host) return null;
  return <Vote asker={knock} text={t.knock(isolate(knock.name))} yes={t.letIn} />;
}

interface VoteProps {
  asker: Asker;
  text: string;
  /** With none, the reader may only refuse. */
  yes?: string;
}

/** Someone who has agreed sees what is still awaited, and may yet refuse. */
function Vote({ asker, text, yes }: VoteProps) {
  const { id: member, agreed } = asker;
  const { view } = useTable();
  const hasAgreed = agreed.some((seat) => seat === view.you.seat);
  return (
    <Notice text={hasAgreed ? `${text} ${awaited(view, asker)}` : text}>
      {yes && !hasAgreed && (
        <Action look="small primary" does={{ type: "answer", member, yes: true }}>
          {yes}
        </Action>
      )}
      <Action does={{ type: "answer", member, yes: false }}>{t.refuse}</Action>
    </Notice>
  );
}

function Booked({ seat }: { seat: Seat }) {
  const { view } = useTable();
  const { next } = view.seats[seat];
  const { host, id } = view.you;
  if (!next || !(host || next.id === id)) return null;
  return (
    <Notice text={t.booked(isolate(next.name), nameOf(view, seat))}>
      {host && <Action does={{ type: "admit", seat }}>{t.admit}</Action>}
      {next.id === id && !view.fixture && <Action does={{ type: "stand" }}>{t.cancel}</Action>}
    </Notice>
  );
}
