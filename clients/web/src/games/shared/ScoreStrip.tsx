import { isolate, strings } from "../../locales/language";
import type { GameView, Seat } from "../../protocol";
import { gameOf } from "../games";
import { suitName } from "./cards";
import { sidesOfHand } from "./lineup";
import { takerOf } from "./makers";
import { SuitChip } from "./SuitChip";
import { namesAt, teamName, teamsFrom } from "./words";
import "./scoreStrip.css";

const t = strings(
  {
    score: "Score and trump",
    target: (points: number) => `to ${points}`,
    hand: (number: number, of: number) => `hand ${number}\u00a0of\u00a0${of}`,
    carry: (points: number) => `${points} held over`,
    trump: (suit: string) => `Trump: ${suit}`,
    takenBy: (name: string) => `taken by ${name}`,
    bidding: "Bidding",
  },
  {
    score: "Score et atout",
    target: (points) => `sur ${points}`,
    hand: (number, of) => `donne ${number}\u00a0sur\u00a0${of}`,
    carry: (points) => `${points} en litige`,
    trump: (suit) => `Atout ${suit}`,
    takenBy: (name) => `pris par ${name}`,
    bidding: "Enchères",
  },
);

/** Passed hands do not count towards a match of so many, except in duplicate. */
function lengthOf(view: GameView): string | undefined {
  const { target, match_hands, sheet = {}, phase, fixture } = view;
  if (!match_hands) return target ? t.target(target) : undefined;
  const lines = Object.values(sheet);
  const played = lines.filter(({ outcome }) => fixture?.duplicate || outcome !== "passed").length;
  return t.hand(phase.endsWith("_over") ? played : played + 1, match_hands);
}

/** What is always in sight: the score, any carry, trump and the taker. */
export function ScoreStrip({ view, bottom }: { view: GameView; bottom: Seat }) {
  const { trump, contract } = view;
  const { Standing, stage } = gameOf(view).auction;
  const isOver = view.phase === "match_over";
  const { names, seat } = isOver
    ? sidesOfHand(view)
    : { names: namesAt(view), seat: view.you?.seat };
  const carry = isOver ? 0 : view.carry;
  return (
    <div class="strip">
      <h2 class="sr-only">{t.score}</h2>
      <div class={seat === undefined ? "tally named" : "tally"}>
        {teamsFrom(seat ?? bottom).map((team, place) => (
          <p key={team} class={place ? "them" : "us"}>
            <span>{teamName(team, names, seat)}</span> <b>{view.score?.[team] ?? 0}</b>
          </p>
        ))}
        <p class="tally-notes">
          <span class="length">{lengthOf(view)}</span>{" "}
          {carry ? <span class="carry">{t.carry(carry)}</span> : null}
        </p>
      </div>
      <div class="contract">
        {Standing && contract ? (
          <Standing view={view} contract={contract} />
        ) : trump ? (
          <>
            <p>
              <b>{t.trump(suitName(trump))}</b> <span>{t.takenBy(isolate(takerOf(view)))}</span>
            </p>
            <SuitChip suit={trump} />
          </>
        ) : (
          <p>
            <b>{t.bidding}</b> <span>{stage(view)}</span>
          </p>
        )}
      </div>
    </div>
  );
}
