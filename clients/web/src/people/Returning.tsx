/** A newcomer who finds a player away may be that player, in another browser. */
import { useEffect, useState } from "preact/hooks";
import { SEATS } from "../game/seats";
import { nameOf } from "../game/words";
import { strings } from "../language";
import { holdsPlace } from "../net/identity";
import { Notice } from "../notices/Notice";
import type { MemberId, View } from "../protocol";
import { recallInTab, rememberInTab } from "../state/storage";
import { Action } from "../table/Action";
import { isOtherTeam, useTable } from "../table/context";
import { isAway } from "./Avatar";

/** For this long after arriving, someone may still be closing the browser that they came from. */
const NEWCOMER_MS = 5 * 60_000;
/** An absence shorter than this is a reload. */
const RELOAD_MS = 3000;

const t = strings(
  { areYou: (name: string) => `Are you ${name}?`, mine: "Yes, that is my seat", no: "No" },
  { areYou: (name) => `Êtes-vous ${name} ?`, mine: "Oui, c’est ma place", no: "Non" },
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
  const { id, view, likelySelves, sendNamed } = useTable();
  const [denied, setDenied] = useState(recallInTab<MemberId[]>(`denied.${id}`) ?? []);
  const seat = SEATS.find((each) => {
    const player = view.seats[each].id ?? "";
    return likelySelves.includes(player) && !denied.includes(player) && !isOtherTeam(view, each);
  });
  const asking = view.requests?.some((request) => request.id === view.you.id);
  if (seat === undefined || asking || holdsPlace(view)) return null;

  const deny = () => {
    const all = [...denied, view.seats[seat].id ?? ""];
    rememberInTab(`denied.${id}`, all);
    setDenied(all);
  };
  return (
    <Notice text={t.areYou(nameOf(view, seat))}>
      <Action
        look={quiet ? "small" : "small primary"}
        does={() => sendNamed({ type: "ask", want: "seat", seat })}
      >
        {t.mine}
      </Action>
      <Action does={deny}>{t.no}</Action>
    </Notice>
  );
}
