/** Finding a team among hundreds. */
import { useState } from "preact/hooks";
import { strings } from "../../language";
import { useTournament } from "../context";

const FEW_TEAMS = 8;

const t = strings(
  { find: "Find by name or number", none: "Nothing goes by that name or number." },
  { find: "Chercher un nom ou un numéro", none: "Rien ne porte ce nom ou ce numéro." },
);

/** Without case, accents or punctuation. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/œ/g, "oe")
    .replace(/[\p{M}\p{P}]/gu, "");

/** The items whose teams, or whose own number, match what is typed in `field`. */
export function useSearch<T>(items: T[], about: (item: T) => { teams: number[]; number?: number }) {
  const { teams } = useTournament().view;
  const [typed, setTyped] = useState("");
  const terms = folded(typed).split(/\s+/).filter(Boolean);
  const number = /^\d+$/.test(terms.join(" ")) ? Number(terms[0]) : undefined;

  function isSought(team: number): boolean {
    const { name = "", players = [] } = teams[team] ?? {};
    const names = folded([name, ...players].join(" "));
    return number === undefined ? terms.every((term) => names.includes(term)) : team === number;
  }

  const found = items.filter((item) => {
    const its = about(item);
    return its.teams.some(isSought) || (number !== undefined && its.number === number);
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
