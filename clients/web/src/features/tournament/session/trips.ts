/**
 * A player is taken to their table, and back, once. The history's entries record it,
 * so that Back never lands on a page which leaves again by itself.
 */
import { navigate } from "../../../browser/router";
import { keepInTab } from "../../../session/identity";

interface Trip {
  table: string;
  /** The page to go back to. */
  from: string;
  isOver?: boolean;
}

export function tripTo(table: string): Trip | undefined {
  const trip: Trip | undefined = history.state?.trip;
  return trip?.table === table ? trip : undefined;
}

export const noteTrip = (trip: Trip) => history.replaceState({ ...history.state, trip }, "");

/** A new token is taken to its table afresh. */
export const forgetTrip = () => history.replaceState({ ...history.state, trip: undefined }, "");

const pageOf = (id: string) => `/c/${id}${location.pathname.endsWith("/play") ? "/play" : ""}`;

export function goToSeat(id: string, table: string, token: string, from = pageOf(id)): void {
  // Another tab may be taking someone else to the same table at this very moment.
  keepInTab(table, token);
  noteTrip({ table, from });
  navigate(`/t/${table}`);
}
