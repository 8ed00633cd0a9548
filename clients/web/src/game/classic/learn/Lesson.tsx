import { useEffect, useState } from "preact/hooks";
import { NamedCard } from "../../../art/NamedCard";
import { Link } from "../../../browser/router";
import { strings } from "../../../language";
import { request } from "../../../net/http";
import type { GameView, Lesson as Script } from "../../../protocol";
import { HandScore } from "../../../scores/HandScore";
import { Page } from "../../../ui/Page";
import { Surface } from "../../Surface";
import { steps } from "./coaching";
import "./lesson.css";

const t = strings(
  {
    title: "Learn Belote in one hand",
    welcome:
      "You are South. With North, opposite you, you play against East and West. In each trick everyone plays one card, and the best card takes all four. The aim is to capture points.",
    promise: "A coach explains every move. It takes about three minutes.",
    start: "Deal the cards",
    failed: "The lesson did not load.",
    retry: "Try again",
    names: ["South", "East", "North", "West"],
    dealt: "Five cards each, and one turned up. West speaks first.",
    cue: "Play the glowing card.",
    won: "Well played!",
    score:
      "Your cards, the last trick and the belote all count. So does your tierce, the jack, queen and king in a row. The first team to 501 wins.",
    play: "Play a real match",
    rules: "Read the rules",
    again: "Start again",
  },
  {
    title: "La belote en une donne",
    welcome:
      "Vous êtes Sud et jouez avec Nord, en face de vous, contre Est et Ouest. À chaque pli, chacun pose une carte et la plus forte ramasse les quatre. Le but : faire des points.",
    promise: "Chaque coup vous est expliqué. Comptez trois minutes environ.",
    start: "Distribuer",
    failed: "La leçon ne s’est pas chargée.",
    retry: "Réessayer",
    names: ["Sud", "Est", "Nord", "Ouest"],
    dealt: "Cinq cartes chacun, et une retournée. Ouest parle en premier.",
    cue: "Jouez la carte qui brille.",
    won: "Bien joué !",
    score:
      "Vos cartes, le dix de der et la belote comptent, ainsi que votre tierce : valet, dame et roi qui se suivent. La première équipe à 501 gagne.",
    play: "Jouer une vraie partie",
    rules: "Lire les règles",
    again: "Recommencer",
  },
);

const MOVE_MS = 1300;
/** After a deal or a trick, there is more to take in. */
const PAUSE_MS = 2400;

/** What the coach says when `made` moves have been made. */
function coach({ moves, views }: Script, made: number, strayed: boolean): [string, string] {
  const move = moves[made];
  if (!move) return [t.won, t.score];
  const step = steps[move];
  if (step && views[made]?.legal) return [step.title, (strayed && step.otherwise) || step.advice];
  const [last] = moves
    .slice(0, made)
    .flatMap((each) => steps[each] ?? [])
    .slice(-1);
  return last ? [last.title, last.after] : [t.title, t.dealt];
}

function GuidedHand({ script, onRestart }: { script: Script; onRestart: () => void }) {
  const [made, setMade] = useState(0);
  const [strayedAt, setStrayedAt] = useState(-1);
  const now = script.views[made];
  const expected = script.moves[made];

  useEffect(() => {
    if (!expected || now?.legal) return;
    const timer = setTimeout(() => setMade(made + 1), now?.trick ? MOVE_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [made, now, expected]);

  if (!now) return null;
  const seats = t.names.map((name) => ({ kind: "human", name, online: true })) as GameView["seats"];
  const [title, words] = coach(script, made, strayedAt === made);
  const taught = script.moves.filter((move) => steps[move]);
  const done = script.moves.slice(0, made).filter((move) => steps[move]);
  return (
    <div class="lesson">
      <h1 class="sr-only">{t.title}</h1>
      <div class="lesson-coach" data-strayed={strayedAt === made}>
        <div class="lesson-progress" style={{ width: `${(100 * done.length) / taught.length}%` }} />
        <div role="status">
          <h2>{title}</h2>
          <p>{words}</p>
        </div>
      </div>
      <Surface
        view={{ ...now, seats, you: { seat: 0 }, hand: 1 }}
        suggested={now.legal && expected}
        note={now.phase === "play" ? t.cue : undefined}
        onMove={(move) => (move === expected ? setMade(made + 1) : setStrayedAt(made))}
      >
        {now.result && (
          <div class="panel stack">
            <HandScore result={now.result} names={t.names} seat={0} />
            <div class="row">
              <Link href="/" class="button primary lesson-onward">
                {t.play}
              </Link>
              <Link href="/rules" class="button small grow">
                {t.rules}
              </Link>
              <button type="button" class="button small grow" onClick={onRestart}>
                {t.again}
              </button>
            </div>
          </div>
        )}
      </Surface>
    </div>
  );
}

/** The page on which a coach takes a beginner through one fixed hand. */
export default function Lesson() {
  const [script, setScript] = useState<Script | "failed">();
  const start = () => request<Script>("/api/lesson").then(setScript, () => setScript("failed"));
  return (
    <Page full title={t.title}>
      {typeof script === "object" ? (
        <GuidedHand script={script} onRestart={() => setScript(undefined)} />
      ) : (
        <div class="lesson-welcome felt">
          <div class="stack">
            <div class="lesson-fan">
              {(["JH", "QH", "KH"] as const).map((card) => (
                <NamedCard key={card} card={card} />
              ))}
            </div>
            <h1>{t.title}</h1>
            <p>{t.welcome}</p>
            {script ? <p role="alert">{t.failed}</p> : <p>{t.promise}</p>}
            <button type="button" class="button primary large" onClick={start}>
              {script ? t.retry : t.start}
            </button>
          </div>
        </div>
      )}
    </Page>
  );
}
