/** Giving a game its result, or another one: a typed score or a forfeit. */
import { useState } from "preact/hooks";
import { isolate, strings } from "../../language";
import type { ByTeam } from "../../protocol";
import { Question } from "../../ui/attempt";
import { Dialog } from "../../ui/Dialog";
import { Order, useAttempt } from "../attempt";
import { useTournament } from "../context";
import { readScore, scoreWarning, scoreWords } from "../hall/typedScore";
import { hasResult, type NumberedGame, teamName } from "../lookups";
import { Pairing } from "../Pairings";
import { TeamName } from "../TeamName";
import { words } from "../words";

const t = strings(
  {
    save: "Save the score",
    yesSave: "Save it anyway",
    closes: "The game at this table ends now, and cannot be resumed.",
    corrects: "Everyone will see that the result was corrected. Later pairings stand.",
    forfeits: (team: number) => `Team ${team} forfeits`,
    both: "Both teams forfeit",
    loses: (loser: string, winner: string) => `${loser} get no points, and ${winner} win.`,
    bothLose: "Neither team gets points or a win.",
    drops: "This table’s deals then count for nothing, and that cannot be undone.",
    yesForfeit: "Declare the forfeit",
  },
  {
    save: "Enregistrer le score",
    yesSave: "L’enregistrer quand même",
    closes: "La partie à cette table s’arrête, et ne pourra pas reprendre.",
    corrects: "Chacun verra que le résultat a été corrigé. Les tirages suivants restent.",
    forfeits: (team) => `Forfait de l’équipe ${team}`,
    both: "Forfait des deux équipes",
    loses: (loser, winner) => `Aucun point pour ${loser}, et la victoire pour ${winner}.`,
    bothLose: "Ni points ni victoire pour les deux équipes.",
    drops: "Les donnes de cette table ne compteront plus, et c’est définitif.",
    yesForfeit: "Déclarer le forfait",
  },
);

interface Props {
  round: number;
  game: NumberedGame;
  onClose: () => void;
}

/** What a result costs a game that is still being played online. */
const closing = (game: NumberedGame) => (game.table && !hasResult(game) ? t.closes : "");

export function GameDialog(props: Props) {
  const { round, game, onClose } = props;
  const { view } = useTournament();
  const name = (team: number) => isolate(teamName(view, team));
  const [first, second] = game.teams;
  const forfeit = (label: string, effect: string, team: number, both = false) => (
    <Order
      does={{ type: "forfeit", round, game: game.number, team, both }}
      asks={[`${effect} ${view.duplicate && game.score ? t.drops : closing(game)}`, t.yesForfeit]}
      onDone={onClose}
    >
      {label}
    </Order>
  );
  return (
    <Dialog title={`${words.round(round)} · ${words.table(game.number)}`} onClose={onClose}>
      {hasResult(game) && <p class="muted">{t.corrects}</p>}
      {view.duplicate ? <Pairing game={game} /> : <Score {...props} />}
      <h3>{words.forfeit}</h3>
      {forfeit(t.forfeits(first), t.loses(name(first), name(second)), first)}
      {forfeit(t.forfeits(second), t.loses(name(second), name(first)), second)}
      {forfeit(t.both, t.bothLose, first, true)}
    </Dialog>
  );
}

function Score({ round, game, onClose }: Props) {
  const { view, send } = useTournament();
  const [typed, setTyped] = useState(game.score?.map(String) ?? ["", ""]);
  const [doubted, setDoubted] = useState<ByTeam | undefined>(undefined);
  const { attempt, busy, problem, complain } = useAttempt();

  const doubtsAbout = (score: ByTeam) =>
    [scoreWarning(score, view.rounds[round]?.hands ?? 0, view.options), closing(game)]
      .filter(Boolean)
      .join(" ");

  const save = (score: ByTeam) =>
    attempt(async () => {
      await send({ type: "score", round, game: game.number, score });
      onClose();
    });

  function submit(event: Event) {
    event.preventDefault();
    const [first, second] = typed.map(readScore);
    if (first === undefined || second === undefined) return complain(scoreWords.unreadable);
    if (doubtsAbout([first, second])) setDoubted([first, second]);
    else save([first, second]);
  }

  function type(side: number, text: string) {
    setTyped(typed.map((old, each) => (each === side ? text : old)));
    setDoubted(undefined);
    complain(undefined);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {game.teams.map((team, side) => (
        <label key={team} class="field typed-score">
          <TeamName team={team} />
          <input
            type="text"
            inputMode="numeric"
            autoComplete="off"
            required
            value={typed[side]}
            onInput={(event) => type(side, event.currentTarget.value)}
          />
        </label>
      ))}
      <button type="submit" class={doubted ? "button" : "button primary"} aria-disabled={busy}>
        {t.save}
      </button>
      {doubted && (
        <Question
          asks={[doubtsAbout(doubted) || t.corrects, t.yesSave]}
          busy={busy}
          onYes={() => save(doubted)}
          onNo={() => setDoubted(undefined)}
        />
      )}
      {problem}
    </form>
  );
}
