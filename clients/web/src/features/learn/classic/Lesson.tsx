import steps from "#words/classic/coaching";
import t from "#words/classic/lesson";
import coachWords from "#words/learn/coach";
import type { Lesson as Script } from "../../../protocol";
import { HandScore } from "../../scores/HandScore";
import { Coach, LessonPage, Onward } from "../shared/Coach";

/** The page on which a coach takes a beginner through one fixed hand. */
export default function Lesson() {
  return (
    <LessonPage<Script> words={t} fan={["JH", "QH", "KH"]} source="/api/lesson">
      {(script, restart) => {
        const result = script.views[script.moves.length]?.result;
        return (
          <Coach
            title={t.title}
            script={script}
            steps={steps}
            opening={[t.title, t.dealt]}
            ending={[t.won, t.score]}
            cue={t.cue}
          >
            <div class="panel stack">
              {result && (
                <HandScore
                  result={result}
                  names={coachWords.names}
                  takerName={coachWords.names[0]}
                  seat={0}
                />
              )}
              <Onward game="classic" onRestart={restart} />
            </div>
          </Coach>
        );
      }}
    </LessonPage>
  );
}
