import { useState } from "preact/hooks";
import words from "#words/contree/lesson";
import meanings from "#words/learn/meanings";
import { usualTerms } from "../../../games/shared/terms";
import { WithGames } from "../../../games/WithGames";
import { withValues } from "../../../locales/withValues";
import type { GameName, Lesson as Script } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Coach, LessonPage, Onward } from "../shared/Coach";
import "./lesson.css";

interface Props {
  game: GameName;
  scripts: Script[];
  onRestart: () => void;
}

/** How the game's usual duties in a trick differ from the classic ones. */
function exceptions(game: GameName): string[] {
  const [usual, classic] = [usualTerms(game), usualTerms("classic")];
  return (["undertrump", "overtrump_partner"] as const)
    .filter((rule) => usual[rule] !== classic[rule])
    .map((rule) => meanings[rule][usual[rule] ? "on" : "off"]);
}

function Auctions({ game, scripts, onRestart }: Props) {
  const t = withValues(words, { game });
  const [done, setDone] = useState(0);
  const [script, coached] = [scripts[done], t.auctions[done]];
  if (!script || !coached)
    return (
      <div class="lesson-welcome felt">
        <div class="stack" tabIndex={-1} data-rest>
          <h1>{t.ready}</h1>
          <p>{t.unlikeClassic}</p>
          <ul class="lesson-exceptions">
            {exceptions(game).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          <p>{t.more}</p>
          <Onward game={game} onRestart={onRestart} />
        </div>
      </div>
    );
  return (
    <Coach key={done} title={t.title} script={script} {...coached}>
      <Button look="primary" onClick={() => setDone(done + 1)}>
        {t.next}
      </Button>
    </Coach>
  );
}

/** The page on which a coach has a beginner open, raise and double. */
export default function Lesson({ game }: { game: GameName }) {
  return (
    <LessonPage<{ auctions: Script[] }>
      words={withValues(words, { game })}
      fan={["AS", "JH", "9H"]}
      source={`/api/lesson/${game}`}
    >
      {({ auctions }, restart) => (
        <WithGames names={[game]}>
          <Auctions game={game} scripts={auctions} onRestart={restart} />
        </WithGames>
      )}
    </LessonPage>
  );
}
