import t from "#words/tournament/otherPhone";

export function WayToSeat() {
  return (
    <p>
      {t.link} {t.lost}
    </p>
  );
}

/** For a player whom this browser does not know. Nobody can claim a tournament's seat. */
export function OtherPhone() {
  return (
    <details class="panel">
      <summary>{t.question}</summary>
      <WayToSeat />
    </details>
  );
}
