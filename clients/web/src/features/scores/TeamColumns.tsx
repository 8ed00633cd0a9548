import type { Sides } from "../../games/shared/lineup";
import { teamName, teamsFrom } from "../../games/shared/words";
import "./figures.css";

/** The head of a table with a column for each team, the viewer's first. */
export function TeamColumns({ first, names, seat }: { first: string } & Sides) {
  return (
    <thead class={seat === undefined ? "named" : undefined}>
      <tr>
        <th scope="col">
          <span class="sr-only">{first}</span>
        </th>
        {teamsFrom(seat).map((team, place) => (
          <th key={team} scope="col" class={place ? "them" : "us"}>
            {teamName(team, names, seat)}
          </th>
        ))}
      </tr>
    </thead>
  );
}
