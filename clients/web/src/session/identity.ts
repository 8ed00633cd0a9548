/** Who this browser is at a table. One seat's token never displaces another's. */
import type { View } from "../protocol";
import { isUnsaved, recall, recallInTab, remember, rememberInTab } from "../state/storage";

/** Someone with a seat or a role, whom this browser can be. */
interface Place {
  token: string;
  name: string;
}

const browserToken = (id: string) => recall<string>(`token.${id}`) || undefined;

export const tokenFor = (id: string) => recallInTab<string>(`token.${id}`) ?? browserToken(id);

export const placesAt = (id: string) => recall<Place[]>(`places.${id}`) ?? [];

/** Whether this tab is someone other than the one whom a new tab would be. */
export const isBorrowed = (id: string) => tokenFor(id) !== browserToken(id);

export const isForgottenWithTab = (id: string) => isUnsaved(`token.${id}`);

export const keepInTab = (id: string, token?: string) => rememberInTab(`token.${id}`, token);

/** Keep a token for the browser, or for this tab alone if the browser has a place of its own. */
export function keepToken(id: string, token: string): void {
  const own = browserToken(id);
  const isSecond = own !== token && placesAt(id).some((place) => place.token === own);
  keepInTab(id, isSecond ? token : undefined);
  if (!isSecond) remember(`token.${id}`, token);
}

/** Note that a token holds a place under a name, or with no name that it holds none. */
export function notePlace(id: string, token: string, name?: string): void {
  const places = placesAt(id).filter((place) => place.token !== token);
  if (name) places.push({ token, name });
  remember(`places.${id}`, places.length > 0 ? places : undefined);
}

/** Whether losing the token would cost the viewer a seat, the way back to one, or a role. */
export function holdsPlace({ you, seats }: View): boolean {
  const booked = seats.some(({ next }) => next?.id === you.id);
  return you.seat !== undefined || you.host || you.lost !== undefined || booked;
}

/** The token of the private link that opened this page. */
export const offeredToken = () => location.hash.match(/[\w-]{16,}/)?.[0];

/** Once the table has answered, it must not stay in the address bar to be shared by mistake. */
export function hideOffered(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname);
}
