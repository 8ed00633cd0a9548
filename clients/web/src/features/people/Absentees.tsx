/** Those who have neither a seat nor a connection: a host who sat out, and whoever was removed. */
import t from "#words/people/absentees";
import seatWords from "#words/people/seatTags";
import { absentHost } from "../../games/shared/Avatar";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { RoleTag } from "./SeatTags";

export function AbsentHost() {
  const { view, open, send, withName } = useTable();
  const host = absentHost(view);
  if (!host) return null;
  function claim() {
    open();
    withName(() => send({ type: "ask_role" }));
  }
  return (
    <div class="row spectator">
      <bdi>{host.name}</bdi>
      <RoleTag member={host.id} />
      <span class="tag away">{seatWords.away}</span>
      <Action does={claim}>{t.me}</Action>
    </div>
  );
}

export function Removed() {
  const { removed } = useTable().view.you;
  if (!removed) return null;
  return (
    <>
      <h3>{t.removed}</h3>
      {removed.map(({ id, name }) => (
        <div key={id} class="row spectator">
          <bdi>{name || t.spectator}</bdi>
          <Action does={{ type: "reinstate", member: id }}>{t.undo}</Action>
        </div>
      ))}
    </>
  );
}
