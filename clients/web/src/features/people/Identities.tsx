/** Being more than one person in one browser, and being in a browser that will forget. */

import t from "#words/people/identities";
import { isolate } from "../../locales/language";
import { Action } from "../../session/Action";
import type { Connection } from "../../session/connection";
import { useTable } from "../../session/context";
import { holdsPlace, isForgottenWithTab, placesAt, tokenFor } from "../../session/identity";
import { Reminder } from "../../session/Notice";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { hasCookie } from "../person/sync";

/** A button for each other person whom this browser has been at the table. */
export function OtherPlaces({ connection, look = "" }: { connection: Connection; look?: string }) {
  const current = connection.token ?? tokenFor(connection.id);
  const others = placesAt(connection.id).filter(({ token }) => token !== current);
  return others.map(({ token, name }) => (
    <Button key={token} look={look} onClick={() => connection.become(token)}>
      <Icon name="turn" /> {t.become({ name: isolate(name) })}
    </Button>
  ));
}

export function Unsaved() {
  const { id, view, open } = useTable();
  const isAtRisk = holdsPlace(view) && isForgottenWithTab(id) && !hasCookie();
  return (
    <Reminder topic="unsaved" text={isAtRisk && t.unsaved}>
      <Action look="small primary" does={() => open("moveSeat")}>
        {t.link}
      </Action>
    </Reminder>
  );
}
