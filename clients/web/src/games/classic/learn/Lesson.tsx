import { HandScore } from "../../../features/scores/HandScore";
import { strings } from "../../../locales/language";
import type { Lesson as Script } from "../../../protocol";
import { Coach, coachWords, LessonPage, Onward } from "../../shared/learn/Coach";
import { steps } from "./coaching";

const t = strings(
  {
    title: "Learn Belote in one hand",
    welcome:
      "You are South. With North, opposite you, you play against East and West. In each trick everyone plays one card, and the best card takes all four. The aim is to capture points.",
    promise: "A coach explains every move. It takes about three minutes.",
    dealt: "Five cards each, and one turned up. West speaks first.",
    cue: "Play the glowing card.",
    won: "Well played!",
    score:
      "Your cards, the last trick and the belote all count. So does your tierce, the jack, queen and king in a row. The first team to 501 wins.",
  },
  {
    title: "La belote en une donne",
    welcome:
      "Vous êtes Sud et jouez avec Nord, en face de vous, contre Est et Ouest. À chaque pli, chacun pose une carte et la plus forte ramasse les quatre. Le but : faire des points.",
    promise: "Chaque coup vous est expliqué. Comptez trois minutes environ.",
    dealt: "Cinq cartes chacun, et une retournée. Ouest parle en premier.",
    cue: "Jouez la carte qui brille.",
    won: "Bien joué !",
    score:
      "Vos cartes, le dix de der et la belote comptent, ainsi que votre tierce : valet, dame et roi qui se suivent. La première équipe à 501 gagne.",
  },
);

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
