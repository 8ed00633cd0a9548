/** A newcomer who finds a player away may be that player, in another browser. */
import { useEffect, useState } from "preact/hooks";
import { SEATS } from "../game/seats";
import { nameOf } from "../game/words";
import { strings } from "../language";
import { holdsPlace } from "../net/identity";
import { Notice } from "../notices/Notice";
import type { MemberId, Seat, View } from "../protocol";
import { preferences } from "../state/preferences";
import { recallInTab, rememberInTab } from "../state/storage";
import { Action } from "../table/Action";
import { isOtherTeam, useTable } from "../table/context";
import { isAway } from "./Avatar";

/** For this long after arriving, someone may still be closing the browser that they came from. */
const NEWCOMER_MS = 5 * 60_000;
/** An absence shorter than this is a reload. */
const RELOAD_MS = 3000;

const t = strings(
  {
    areYou: (name: string) => `Are you ${name}?`,
    mine: "Yes, that is my seat",
    no: "No",
    which: "Which of these are you?",
    none: "None of them",
  },
  {
    areYou: (name) => `Êtes-vous ${name} ?`,
    mine: "Oui, c’est ma place",
    no: "Non",
    which: "Qui êtes-vous ?",
    none: "Quelqu’un d’autre",
  },
);

const absentees = (view: View) => view.seats.filter(isAway).flatMap(({ id }) => id ?? []);
const unnumbered = (name = "") => name.replace(/ \(\d+\)$/, "").toLowerCase();

/** The players whom the viewer may be: away when they arrived, or soon after, or their namesake. */
export function useLikelySelves(view: View): MemberId[] {
  const [arrived] = useState(Date.now);
  const [likely, setLikely] = useState(() => absentees(view));
  const away = absentees(view);
  useEffect(() => {
    setLikely((earlier) => earlier.filter((id) => away.includes(id)));
    const isNewcomer = Date.now() - arrived < NEWCOMER_MS;
    const namesake = view.seats.find(({ name }) => unnumbered(name) === unnumbered(view.you.name));
    const isLikely = (id: MemberId) => isNewcomer || id === namesake?.id;
    const timer = setTimeout(
      () => setLikely((earlier) => away.filter((id) => earlier.includes(id) || isLikely(id))),
      RELOAD_MS,
    );
    return () => clearTimeout(timer);
  }, [away.join()]);
  return likely.filter((id) => away.includes(id));
}

/** `quiet` is for a lobby with room, where a newcomer is most likely a friend of the absent host. */
export function Returning({ quiet }: { quiet?: boolean }) {
  const { id, view, likelySelves, send } = useTable();
  const [denied, setDenied] = useState(recallInTab<MemberId[]>(`denied.${id}`) ?? []);
  const idAt = (seat: Seat) => view.seats[seat].id ?? "";
  const seats = SEATS.filter(
    (seat) =>
      likelySelves.includes(idAt(seat)) && !denied.includes(idAt(seat)) && !isOtherTeam(view, seat),
  );
  const [first] = seats;
  const asking = view.requests?.some((request) => request.id === view.you.id);
  if (first === undefined || asking || holdsPlace(view) || view.fixture) return null;

  async function claim(seat: Seat) {
    // Whoever has just said who they are is not asked for a name as well.
    const { name } = view.seats[seat];
    if (name && !preferences.value.name) await send({ type: "rename", name });
    send({ type: "ask", want: "seat", seat });
  }
  function deny() {
    const all = [...denied, ...seats.map(idAt)];
    rememberInTab(`denied.${id}`, all);
    setDenied(all);
  }
  const isOne = seats.length === 1;
  return (
    <Notice text={isOne ? t.areYou(nameOf(view, first)) : t.which}>
      {seats.map((seat) => (
        <Action key={idAt(seat)} look={quiet ? "small" : "small primary"} does={() => claim(seat)}>
          {isOne ? t.mine : <bdi>{view.seats[seat].name}</bdi>}
        </Action>
      ))}
      <Action does={deny}>{isOne ? t.no : t.none}</Action>
    </Notice>
  );
}
