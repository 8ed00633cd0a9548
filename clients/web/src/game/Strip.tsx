import { suitName } from "../cards";
import { strings } from "../language";
import type { GameView, Seat } from "../protocol";
import { SuitChip } from "./SuitChip";
import { nameOf, namesAt, teamName, teamsFrom } from "./words";
import "./strip.css";

const t = strings(
  {
    score: "Score and trump",
    target: (points: number) => `to ${points}`,
    carry: (points: number) => `${points} held over`,
    trump: (suit: string) => `Trump: ${suit}`,
    takenBy: (name: string) => `taken by ${name}`,
    bidding: "Bidding",
    rounds: { first: "first round", second: "second round" },
  },
  {
    score: "Score et atout",
    target: (points) => `sur ${points}`,
    carry: (points) => `${points} en litige`,
    trump: (suit) => `Atout ${suit}`,
    takenBy: (name) => `pris par ${name}`,
    bidding: "Enchères",
    rounds: { first: "premier tour", second: "second tour" },
  },
);

/** What is always in sight: the score, any carry, trump and the taker. */
export function Strip({ view, bottom }: { view: GameView; bottom: Seat }) {
  const { trump, taker, carry, target } = view;
  return (
    <div class="strip">
      <h2 class="sr-only">{t.score}</h2>
      <div class="tally">
        {teamsFrom(bottom).map((team, place) => (
          <p key={team} class={place ? "them" : "us"}>
            <span>{teamName(team, namesAt(view), view.you?.seat)}</span>{" "}
            <b>{view.score?.[team] ?? 0}</b>
          </p>
        ))}
        <p class="tally-notes">
          {target && <span>{t.target(target)}</span>}{" "}
          {carry ? <span class="carry">{t.carry(carry)}</span> : null}
        </p>
      </div>
      <div class="contract">
        {trump && taker !== undefined ? (
          <>
            <p>
              <b>{t.trump(suitName(trump))}</b> <span>{t.takenBy(nameOf(view, taker))}</span>
            </p>
            <SuitChip suit={trump} />
          </>
        ) : (
          <p>
            <b>{t.bidding}</b>{" "}
            <span>{t.rounds[(view.bids?.length ?? 0) < 4 ? "first" : "second"]}</span>
          </p>
        )}
      </div>
    </div>
  );
}
