import t from "#words/people/spectators";
import { isolate, listOf } from "../../locales/language";
import type { Person, View } from "../../protocol";
import { useTable } from "../../session/context";
import { Icon } from "../../ui/Icon";
import "./people.css";

/** The server names only some spectators, and late; a follower must always be there to refuse. */
export function spectatorsAt(view: View): Person[] {
  const followers = view.seats.flatMap((seat) => seat.followers ?? []);
  const all = new Map([...(view.spectators?.people ?? []), ...followers].map((p) => [p.id, p]));
  return [...all.values()].filter(({ id }) => view.seats.every((seat) => seat.id !== id));
}

/** The spectators, in one line. */
export function Spectators() {
  const { view } = useTable();
  const names = spectatorsAt(view).map(({ name }) => isolate(name));
  if (names.length === 0) return null;
  const unnamed = (view.spectators?.count ?? 0) - names.length;
  return (
    <p class="spectators muted">
      <Icon name="eye" /> <b>{t.watching}</b>{" "}
      {listOf(unnamed > 0 ? [...names, t.more({ count: unnamed })] : names)}
    </p>
  );
}
