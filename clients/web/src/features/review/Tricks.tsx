import { useLayoutEffect } from "preact/hooks";
import t from "#words/review/common";
import { theCard } from "../../games/cards/cards";
import { NamedCard } from "../../games/cards/NamedCard";
import { isolate } from "../../locales/language";
import type { ReviewedHand } from "../../protocol";
import { Button } from "../../ui/Button";
import { isMistake, playsOf, type ReviewedPlay } from "./reviewed";

interface Props {
  review: ReviewedHand;
  trick: number;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A button for each trick. The left and right arrow keys step too, wherever the focus is. */
export function Stepper({ review, trick, onPick }: Props & { onPick: (trick: number) => void }) {
  const step = (by: number) => review.tricks[trick + by] && onPick(trick + by);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = ARROWS[event.key];
      if (by && !event.altKey && !event.metaKey) step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const arrow = (by: number, label: string, path: string) => (
    <Button
      look="review-arrow"
      aria-label={label}
      aria-disabled={!review.tricks[trick + by]}
      onClick={() => step(by)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </Button>
  );
  return (
    <nav class="review-stepper" data-quick aria-label={t.tricks}>
      {arrow(-1, t.previous, "M15 5l-7 7 7 7")}
      {review.tricks.map(({ cards }, each) => {
        const flawed = playsOf(review, each).some(isMistake);
        return (
          <Button
            key={cards[0]}
            look={each === trick ? "primary" : "quiet"}
            aria-current={each === trick ? "step" : undefined}
            aria-label={t.trick({ number: each + 1 }) + (flawed ? `, ${t.withMistake}` : "")}
            data-flawed={flawed}
            onClick={() => onPick(each)}
          >
            {each + 1}
          </Button>
        );
      })}
      {arrow(1, t.next, "M9 5l7 7-7 7")}
    </nav>
  );
}

function Play({ play }: { play: ReviewedPlay }) {
  const { card, loss, best, advice, verdict = "sound" } = play;
  return (
    <li data-play={card} data-verdict={verdict}>
      <NamedCard card={card} />
      <div>
        <bdi>{play.by}</bdi>{" "}
        <b>
          {t.verdicts[verdict]}
          {loss > 0 && ` · ${t.cost({ points: loss })}`}
        </b>
        {advice && <p class="muted">{t.advice({ theCard: theCard(advice) })}</p>}
        {best && best !== advice && <p class="muted">{t.best({ theCard: theCard(best) })}</p>}
      </div>
    </li>
  );
}

/** What each card of a trick cost. A screen reader hears it at every step. */
export function Plays({ review, trick }: Props) {
  const plays = playsOf(review, trick);
  const winner = plays.find(({ seat }) => seat === review.tricks[trick]?.winner);
  return (
    <section class="review-plays panel stack" aria-live="polite" aria-atomic="true">
      <h2>
        {t.trick({ number: trick + 1 })}{" "}
        <span class="muted">{winner && t.wonBy({ name: isolate(winner.by) })}</span>
      </h2>
      <ol class="plain-list stack">
        {plays.map((play) => (
          <Play key={play.card} play={play} />
        ))}
      </ol>
    </section>
  );
}
