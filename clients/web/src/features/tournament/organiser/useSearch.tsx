/** Finding a team among hundreds. */

import { useState } from "preact/hooks";
import t from "#words/organiser/search";
import { useTournament } from "../session/context";
import { isSought } from "../shared/search";

const FEW_TEAMS = 8;

/** The items whose teams, or whose own number, match what is typed in `field`. */
export function useSearch<T>(items: T[], about: (item: T) => { teams: number[]; number?: number }) {
  const { teams } = useTournament().view;
  const [typed, setTyped] = useState("");
  const isFound = (team: number) => teams[team] !== undefined && isSought(teams[team], typed);
  const found = items.filter((item) => {
    const its = about(item);
    return its.teams.some(isFound) || its.number === Number(typed);
  });
  const field = Object.keys(teams).length > FEW_TEAMS && (
    <>
      <input
        type="text"
        inputMode="search"
        autoComplete="off"
        aria-label={t.find}
        placeholder={t.find}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class={found.length ? "sr-only" : "muted"} role="status">
        {found.length === 0 && t.none}
      </p>
    </>
  );
  return { found, field };
}
