import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/router";
import { seenOf } from "../fair/evidence";
import FairCheck from "../fair/FairCheck";
import { gameOf } from "../game/games";
import { WithGames } from "../game/WithGames";
import { Refused } from "../net/http";
import type { ReviewedHand, Seat } from "../protocol";
import { explain } from "../refusals/explain";
import { HandScore } from "../scores/HandScore";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Hands } from "./Hands";
import { fetchReview, takerName } from "./reviewed";
import { Share } from "./Share";
import { Summary } from "./Summary";
import { Plays, Stepper } from "./Tricks";
import { t } from "./words";
import "./review.css";
import "./large.css";

type State = ReviewedHand | Refused | undefined;

function useReview(path: string): [State, retry: () => void] {
  const [state, setState] = useState<State>(undefined);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState(undefined);
    fetchReview(path, () => wanted)
      .catch((error: Refused) => error)
      .then((answer) => wanted && setState(answer));
    return () => {
      wanted = false;
    };
  }, [path, attempt]);
  return [state, () => setAttempt(attempt + 1)];
}

function Notice({ refusal, onRetry }: { refusal?: Refused; onRetry: () => void }) {
  const final = refusal?.code === "not_found";
  return (
    <p class="review-notice panel" role="status" data-loading={!refusal}>
      {refusal ? (final && refusal.reason !== "deleted" ? t.unknown : explain(refusal)) : t.loading}
      {refusal && !final && (
        <button type="button" class="button" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </p>
  );
}

function Reviewed({ review, seat }: { review: ReviewedHand; seat?: Seat }) {
  const [trick, setTrick] = useState(0);
  const { names, taker, trump, result } = review;
  const { recap, Calls } = gameOf(review).auction;
  const played = taker !== undefined && trump !== undefined;
  const hands = <Hands review={review} trick={trick} bottom={seat ?? 0} />;
  return (
    <>
      <p>{recap(review, takerName(review))}</p>
      {Calls && <Calls of={review} names={names} />}
      {played ? (
        <>
          <div class="review-board">
            <Stepper review={review} trick={trick} onPick={setTrick} />
            {hands}
            <Plays review={review} trick={trick} />
          </div>
          <div class="review-totals">
            <Summary review={review} />
            <section class="panel stack">
              <HandScore
                game={review.game}
                result={result}
                names={names}
                seat={seat}
                takerName={takerName(review)}
                last={review.match && !!review.match.last}
                house={review.house}
              />
            </section>
          </div>
        </>
      ) : (
        hands
      )}
    </>
  );
}

/** The page that goes through a finished hand with every card face up. */
export default function Review({ tableId, hand }: { tableId: string; hand: number }) {
  const record = `/api/tables/${tableId}/hands/${hand}`;
  const [state, retry] = useReview(`${record}/review`);
  // The address counts hands through rematches; people count them as the sheet does.
  const match = state instanceof Refused ? undefined : state?.match;
  const title = match ? t.titleOf(match.hand, match.number) : t.title;
  return (
    <Page title={title}>
      <div class="review stack">
        <div class="review-head row">
          <h1>{title}</h1>
          <div class="row">
            <Link href={`/t/${tableId}`} class="button small">
              {t.back}
            </Link>
            {state && !(state instanceof Refused) && (
              <Share tableId={tableId} hand={hand} title={title} />
            )}
          </div>
        </div>
        {!state || state instanceof Refused ? (
          <Notice refusal={state} onRetry={retry} />
        ) : (
          <WithGames names={[state.game]}>
            <Reviewed review={state} seat={seenOf(tableId, hand).seat} />
            <FairCheck tableId={tableId} hand={hand} />
            <p>
              <a class="button" href={record} download={`rebelote-hand-${hand}.json`}>
                <Icon name="download" />
                {t.download}
              </a>
            </p>
          </WithGames>
        )}
      </div>
    </Page>
  );
}
