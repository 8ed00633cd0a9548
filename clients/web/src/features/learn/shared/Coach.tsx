/** A lesson's page: a welcome, then a coach over the real table. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "#words/learn/coach";
import common from "#words/ui/common";
import { Link } from "../../../browser/router";
import { isCard } from "../../../games/cards/cards";
import { NamedCard } from "../../../games/cards/NamedCard";
import { gameOf } from "../../../games/games";
import { Surface } from "../../../games/surface/Surface";
import type { Card, GameName, GameView, Lesson, Move } from "../../../protocol";
import { request } from "../../../session/http";
import { prefer } from "../../../state/preferences";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { guidePath } from "./guidePath";
import "./lesson.css";

interface Step {
  title: string;
  advice: string;
  /** The answer to another legal move, where there is one. */
  otherwise?: string;
  /** Shown while the others play, so it must be quick to read. */
  after: string;
}

type Steps = Partial<Record<Move, Step>>;
type Speech = [title: string, words: string];

interface CoachProps {
  title: string;
  script: Lesson;
  /** What the coach says of each of the learner's moves, before the first and after the last. */
  steps: Steps;
  opening: Speech;
  ending: Speech;
  /** Above the hand, while a card is awaited. */
  cue?: string;
  /** Shown on the table once the script has run out. */
  children: ComponentChildren;
}

const MOVE_MS = 1300;
/** After a deal or a trick, or before a bid, there is more to take in. */
const PAUSE_MS = 2400;

/** What the coach says when `made` moves have been made. */
function speech(props: CoachProps, made: number, strayed: boolean): Speech {
  const { script, steps } = props;
  const move = script.moves[made];
  if (!move) return props.ending;
  const step = steps[move];
  if (step && script.views[made]?.legal)
    return [step.title, (strayed && step.otherwise) || step.advice];
  const [last] = script.moves
    .slice(0, made)
    .flatMap((each) => steps[each] ?? [])
    .slice(-1);
  return last ? [last.title, last.after] : props.opening;
}

export function Coach(props: CoachProps) {
  const { script, children } = props;
  const [made, setMade] = useState(0);
  const [strayedAt, setStrayedAt] = useState(-1);
  const [lifted, setLifted] = useState<{ move: Move; at: number }>();
  const now = script.views[made];
  const expected = script.moves[made];

  useEffect(() => {
    if (!expected || now?.legal) return;
    const isQuick = now?.trick || (expected === "pass" && made > 0);
    const timer = setTimeout(() => setMade(made + 1), isQuick ? MOVE_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [made, now, expected]);

  function answer(move: Move) {
    setLifted(undefined);
    if (move === expected) setMade(made + 1);
    else setStrayedAt(made);
  }

  if (!now) return null;
  const seats = t.names.map((name) => ({ kind: "human", name, online: true })) as GameView["seats"];
  const [title, words] = speech(props, made, strayedAt === made);
  // Where the bidding leaves no room for the table's prompt, only the coach can ask for a second tap.
  const again =
    lifted?.at === made &&
    !isCard(lifted.move) &&
    gameOf(now).auction.tapAgain(lifted.move, now.game);
  return (
    <div class="lesson" data-game={now.game}>
      <h1 class="sr-only">{props.title}</h1>
      <div class="lesson-coach" data-strayed={strayedAt === made}>
        <div class="lesson-progress" style={{ width: `${(100 * made) / script.moves.length}%` }} />
        <div role="status">
          <h2>{title}</h2>
          <p>{again || words}</p>
        </div>
      </div>
      <Surface
        view={{ ...now, seats, you: { seat: 0 }, hand: 1 }}
        suggested={now.legal && expected}
        note={now.phase === "play" ? props.cue : undefined}
        offer={!expected && children}
        onLift={(move) => setLifted({ move, at: made })}
        onMove={answer}
      >
        {children}
      </Surface>
    </div>
  );
}

/** Where to go after a lesson. The home page then offers the game that was taught. */
export function Onward({ game, onRestart }: { game: GameName; onRestart: () => void }) {
  return (
    <div class="row">
      <Link href="/" class="button primary lesson-onward" onClick={() => prefer({ game })}>
        {t.play}
      </Link>
      <Link href={guidePath("rules", game)} class="button small">
        {t.rules}
      </Link>
      <Button look="small" onClick={onRestart}>
        {t.again}
      </Button>
    </div>
  );
}

interface PageProps<Script> {
  words: { title: string; welcome: string; promise: string };
  fan: Card[];
  /** Where the server has the script. */
  source: string;
  children: (script: Script, restart: () => void) => ComponentChildren;
}

export function LessonPage<Script extends object>(props: PageProps<Script>) {
  const { words, fan, source } = props;
  const [script, setScript] = useState<Script | "failed">();
  const start = () => request<Script>(source).then(setScript, () => setScript("failed"));
  return (
    <Page full title={words.title}>
      {typeof script === "object" ? (
        props.children(script, () => setScript(undefined))
      ) : (
        <div class="lesson-welcome felt">
          <div class="stack">
            <div class="lesson-fan">
              {fan.map((card) => (
                <NamedCard key={card} card={card} />
              ))}
            </div>
            <h1>{words.title}</h1>
            <p>{words.welcome}</p>
            {script ? <p role="alert">{t.failed}</p> : <p>{words.promise}</p>}
            <Button look="primary large" onClick={start}>
              {script ? common.retry : t.start}
            </Button>
          </div>
        </div>
      )}
    </Page>
  );
}
