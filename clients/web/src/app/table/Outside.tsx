/** A table's page for someone who is not in: connecting, shut out, or knocking. */

import t from "#words/table/outside";
import common from "#words/ui/common";
import { Link } from "../../browser/router";
import { OtherPlaces } from "../../features/people/Identities";
import type { Connection } from "../../session/connection";
import { tokenFor } from "../../session/identity";
import { outageText } from "../../session/refusals/outages";
import { Why } from "../../session/refusals/Why";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { OwnName } from "../../ui/OwnName";
import { Message } from "../../ui/Page";

/** All that a tournament adds to pages other than its own. */
export const AtTable = lazy(() => import("../../features/tournament/table/AtTable"), {
  prefetch: false,
});
const EraseName = lazy(() => import("../../features/erasing/EraseName"), { prefetch: false });

export function Outside({ connection, dealing }: { connection: Connection; dealing: boolean }) {
  const { shutOut, outage, knocking, problem } = connection.value;
  const why = problem && (
    <p role="alert">
      <Why refusal={problem} />
    </p>
  );
  if (shutOut?.reason === "embargo" || shutOut?.reason === "replaced")
    return <AtTable table={connection.id} refusal={shutOut} />;
  if (shutOut) {
    const token = connection.token ?? tokenFor(connection.id);
    return (
      <Message title={t.shut}>
        <p role="alert">
          <Why refusal={shutOut} />
        </p>
        {why}
        {shutOut.code === "locked" && !shutOut.reason && <Knocker connection={connection} />}
        <OtherPlaces connection={connection} />
        <Link href="/" class="button">
          {common.home}
        </Link>
        {token && /removed|locked/.test(shutOut.code) && (
          <EraseName id={connection.id} token={token} isOutside={shutOut.code === "locked"} />
        )}
      </Message>
    );
  }
  if (outage) {
    return (
      <Message title={t.outage}>
        <p role="alert">{outageText(outage)}</p>
      </Message>
    );
  }
  if (knocking) {
    return (
      <Message title={t.knocking} waiting>
        {knocking.present !== undefined && <p>{knocking.present ? t.present : t.deserted}</p>}
        {why}
        <Button onClick={() => connection.entrance.knock(false)}>{t.cancel}</Button>
      </Message>
    );
  }
  return (
    <Message title={dealing ? t.shuffling : t.joining} waiting>
      {why}
    </Message>
  );
}

function Knocker({ connection }: { connection: Connection }) {
  function knock(event: Event) {
    event.preventDefault();
    connection.entrance.knock(true);
  }
  return (
    <form class="stack" onSubmit={knock}>
      <p class="muted">{t.returning}</p>
      <OwnName asked />
      <Button type="submit" look="primary">
        {t.knock}
      </Button>
    </form>
  );
}
