import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/router";
import { seenOf } from "../fair/evidence";
import FairCheck from "../fair/FairCheck";
import { gameOf } from "../game/games";
import { callsOf, takerOf } from "../game/makers";
import { WithGames } from "../game/WithGames";
import { Download } from "../history/Download";
import { Share } from "../history/Share";
import { idOf, isShare } from "../history/source";
import { Refused } from "../net/http";
import type { ReviewedHand, Seat } from "../protocol";
import { explain } from "../refusals/explain";
import { HandScore } from "../scores/HandScore";
import { Page } from "../ui/Page";
import { Hands } from "./Hands";
import { fetchReview } from "./reviewed";
import { Summary } from "./Summary";
import { Plays, Stepper } from "./Tricks";
import { t } from "./words";
import "./review.css";
import "./large.css";

type State = ReviewedHand | Refused | undefined;

function useReview(root: string, hand: number): [State, retry: () => void] {
  const [state, setState] = useState<State>(undefined);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState(undefined);
    fetchReview(root, hand, () => wanted)
      .catch((error: Refused) => error)
      .then((answer) => wanted && setState(answer));
    return () => {
      wanted = false;
    };
  }, [root, hand, attempt]);
  return [state, () => setAttempt(attempt + 1)];
}

function Notice({ refusal, onRetry }: { refusal?: Refused; onRetry: () => void }) {
  const final = refusal?.code === "not_found" || refusal?.reason === "not_shared";
  const isUnknown = final && (refusal.reason ?? "hand_not_over") === "hand_not_over";
  return (
    <p class="review-notice panel" role="status" data-loading={!refusal}>
      {refusal ? (isUnknown ? t.unknown : explain(refusal)) : t.loading}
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
      <p>{recap(review)}</p>
      {Calls && <Calls game={review.game} calls={callsOf(review)} />}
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
                takerName={takerOf(review)}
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
export default function Review({ root, hand }: { root: string; hand: number }) {
  const path = `/hands/${hand}`;
  const [state, retry] = useReview(root, hand);
  // The address counts hands through rematches; people count them as the sheet does.
  const match = state instanceof Refused ? undefined : state?.match;
  const title = match ? t.titleOf(match.hand, match.number) : t.title;
  return (
    <Page title={title}>
      <div class="review stack">
        <div class="review-head row">
          <h1>{title}</h1>
          <div class="row">
            {!isShare(root) && (
              <Link href={root} class="button small">
                {t.back}
              </Link>
            )}
            {state && !(state instanceof Refused) && (
              <Share root={root} path={path} title={title} />
            )}
          </div>
        </div>
        {!state || state instanceof Refused ? (
          <Notice refusal={state} onRetry={retry} />
        ) : (
          <WithGames names={[state.game]}>
            <Reviewed review={state} seat={seenOf(idOf(root), hand).seat} />
            <FairCheck root={root} hand={hand} />
            <div class="row">
              <Download root={root} path={path} file={`rebelote-hand-${hand}.json`}>
                {t.download}
              </Download>
            </div>
          </WithGames>
        )}
      </div>
    </Page>
  );
}
