/** The links that the organiser gives to those who help. */

import coOrganiser from "#words/organiser/coOrganiser";
import helper from "#words/organiser/helper";
import t from "#words/organiser/staffLinks";
import { isolate } from "../../../locales/language";
import type { Role } from "../../../protocol";
import { Sharing } from "../../../ui/Sharing";
import { Order } from "../session/attempt";
import { useTournament } from "../session/context";
import { useHeldLinks } from "./links";

export function StaffLink({ type }: { type: "helper" | "co_organiser" }) {
  const { view, url } = useTournament();
  const words = type === "helper" ? helper : coOrganiser;
  const isIt = ({ role, co }: Role) => (type === "helper" ? role === "helper" : co);
  const exists = Object.values(view.links ?? {}).some(isIt);
  const held = useHeldLinks().find(isIt);
  const invitation = words.message({ name: isolate(view.name) });
  return (
    <section class="panel stack">
      <h2>{words.title}</h2>
      <p class="muted">
        {words.can} {exists && !held && t.elsewhere}
      </p>
      {held && <Sharing url={`${url}#${held.token}`} label={words.title} invitation={invitation} />}
      <Order does={{ type }} asks={exists ? [words.ends, t.yesReplace] : undefined}>
        {exists ? words.replace : words.make}
      </Order>
      {exists && (
        <Order does={{ type, on: false }} asks={[words.ends, t.yesStop]}>
          {words.stop}
        </Order>
      )}
    </section>
  );
}
