import { useState } from "preact/hooks";
import t from "#words/tournament/otherPhone";
import type { View } from "../../../protocol";
import { isSeated } from "../../../session/context";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { WayToSeat } from "../shared/OtherPhone";

/** Whether the viewer may be the player whom this table is missing. */
export const mayBeMissed = (view: View) =>
  !isSeated(view) &&
  view.seats.every(({ next }) => next?.id !== view.you.id) &&
  view.seats.some(({ kind, online }) => kind === "human" && !online);

export function YourSeat() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        {t.short}
      </Button>
      {isOpen && (
        <Dialog title={t.question} onClose={() => setOpen(false)}>
          <WayToSeat />
        </Dialog>
      )}
    </>
  );
}
