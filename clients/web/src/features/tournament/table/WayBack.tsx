import { useLayoutEffect, useState } from "preact/hooks";
import t from "#words/fixture/common";
import { navigate } from "../../../browser/router";
import type { Fixture } from "../../../protocol";
import { Action } from "../../../session/Action";
import { isSeated, useTable } from "../../../session/context";
import { noteTrip, tripTo } from "../session/trips";
import { NextGame } from "./NextGame";

/** From a game that is over to its tournament. A player who was brought here is taken back. */
export function WayBack({ fixture, seconds }: { fixture: Fixture; seconds: number }) {
  const { id, view } = useTable();
  const trip = tripTo(id);
  const [due, setDue] = useState(trip && !trip.isOver ? Date.now() + seconds * 1000 : undefined);
  const [now, setNow] = useState(Date.now);

  function stay() {
    if (trip) noteTrip({ ...trip, isOver: true });
    setDue(undefined);
  }

  function leave() {
    stay();
    navigate(trip?.from ?? `/c/${fixture.tournament}`);
  }

  // By the clock, since a hidden page's timers may run only once a minute.
  useLayoutEffect(() => {
    if (!due) return;
    const timer = setInterval(() => (Date.now() < due ? setNow(Date.now()) : leave()), 500);
    return () => clearInterval(timer);
  }, [due]);

  return (
    <>
      {!due && isSeated(view) && <NextGame tournament={fixture.tournament} />}
      <Action look="primary large" does={leave}>
        {t.back}
      </Action>
      {due && (
        <p>
          <span role="timer">{t.leaving({ seconds: Math.ceil((due - now) / 1000) })}</span>{" "}
          <Action does={stay}>{t.stay}</Action>
        </p>
      )}
    </>
  );
}
