import { Fragment } from "preact";
import { useState } from "preact/hooks";
import t from "#words/sheets/common";
import { preferences } from "../../../state/preferences";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { tokenOf } from "../session/identity";
import { tournamentsWithSheets } from "./inUse";
import { outbox, sheetsOf } from "./outbox";
import { areStuck, UnsentSheet } from "./Unsent";

/** The scores that are still waiting, over any page. On a phone, even the score page's own list is out of sight. */
export default function Reminder() {
  useStore(outbox);
  useStore(preferences);
  const isWaiting = (id: string) => areStuck(sheetsOf(id)) || !tokenOf(id, "staff");
  const ids = tournamentsWithSheets().filter(isWaiting);
  return ids.length ? <Waiting ids={ids} /> : null;
}

function Waiting({ ids }: { ids: string[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <aside class="unsent-reminder" aria-label={t.unsent}>
      <p role="alert">
        <Button look="small primary" onClick={() => setOpen(true)}>
          {t.waiting({ count: ids.flatMap(sheetsOf).length })}
        </Button>
      </p>
      {isOpen && (
        <Dialog title={t.unsent} onClose={() => setOpen(false)}>
          {ids.map((id) => (
            <Fragment key={id}>
              {sheetsOf(id).map((sheet) => (
                <UnsentSheet
                  key={`${sheet.round}.${sheet.game}.${sheet.at}`}
                  id={id}
                  sheet={sheet}
                />
              ))}
              {!location.pathname.startsWith(`/c/${id}`) && <a href={`/c/${id}`}>{t.open}</a>}
            </Fragment>
          ))}
        </Dialog>
      )}
    </aside>
  );
}
