/** The one thing to do next. */
import { Link } from "../../../browser/router";
import { isolate, listOf, strings } from "../../../locales/language";
import { Order } from "../attempt";
import { useTournament } from "../context";
import { EarlierGaps } from "../hall/EarlierGaps";
import { latestRound, ranked, teamName } from "../lookups";
import { words } from "../words";
import { awaitedGames, isDeserted, teamsIn } from "./progress";

const t = strings(
  {
    entries: "Take the entries",
    entered: (teams: number, singles: number) =>
      `${teams} ${teams === 1 ? "team" : "teams"}${singles ? `, and ${singles} entered alone` : ""}.`,
    needs: (least: number) => `A round needs ${least} teams.`,
    odd: "With an odd number, one team has a bye.",
    start: (round: number) => `Start round ${round}`,
    firstDraw:
      "The teams are drawn by lot, and those who entered alone are paired. After that, only you can enter a team.",
    nextDraw: "The teams are paired by the standings as they are now.",
    called: "Every player is called to their table.",
    draw: "Draw and start",
    waiting: (tables: number) => `Waiting for ${tables} ${tables > 1 ? "tables" : "table"}.`,
    deserted: (tables: number) => `Nobody is at ${tables} ${tables > 1 ? "tables" : "table"}.`,
    type: "Type the scores",
    done: (round: number, all: number) => `Round ${round} of ${all} is over`,
    over: "The tournament is over",
    first: "First place:",
    print: "Print the results",
  },
  {
    entries: "Prenez les inscriptions",
    entered: (teams, singles) =>
      `${teams} ${teams > 1 ? "équipes" : "équipe"}${singles ? `, et ${singles} sans partenaire` : ""}.`,
    needs: (least) => `Il faut ${least} équipes pour un tour.`,
    odd: "En nombre impair, une équipe est exempte.",
    start: (round) => `Lancer le tour ${round}`,
    firstDraw:
      "Les équipes sont tirées au sort, et les personnes seules associées. Ensuite, les inscriptions passent par vous.",
    nextDraw: "Les équipes se rencontrent selon le classement actuel.",
    called: "Chaque joueur est appelé à sa table.",
    draw: "Tirer et lancer",
    waiting: (tables) => `On attend ${tables} ${tables > 1 ? "tables" : "table"}.`,
    deserted: (tables) => `Personne à ${tables} ${tables > 1 ? "tables" : "table"}.`,
    type: "Saisir les scores",
    done: (round, all) => `Le tour ${round} sur ${all} est fini`,
    over: "Le concours est terminé",
    first: "Première place :",
    print: "Imprimer les résultats",
  },
);

export function NextStep({ onStart }: { onStart: () => void }) {
  const { view } = useTournament();
  const { phase, planned_rounds } = view;
  const round = latestRound(view);
  const title = {
    entries: t.entries,
    playing: words.roundOf(round, planned_rounds),
    between: t.done(round, planned_rounds),
    over: t.over,
  }[phase];
  return (
    <section class="panel stack next-step">
      <h2 aria-live="polite">{title}</h2>
      {phase === "playing" && <Waiting />}
      {phase === "over" && <Winners />}
      {(phase === "entries" || phase === "between") && <Start key={round} onDone={onStart} />}
    </section>
  );
}

function Start({ onDone }: { onDone: () => void }) {
  const { view } = useTournament();
  const round = latestRound(view) + 1;
  const [teams, singles] = [teamsIn(view).length, Object.keys(view.singles).length];
  // Online, a bot partners the odd one out.
  const drawn = teams + Math.ceil(singles / 2);
  const least = view.duplicate ? 4 : 2;
  const effect = [round > 1 ? t.nextDraw : t.firstDraw, !view.real_cards && t.called];
  return (
    <>
      <p>
        {t.entered(teams, singles)} {drawn < least ? t.needs(least) : drawn % 2 > 0 && t.odd}
      </p>
      {drawn >= least && (
        <Order
          does={{ type: "start", round }}
          look="large primary"
          asks={[effect.filter(Boolean).join(" "), t.draw]}
          onDone={onDone}
        >
          {t.start(round)}
        </Order>
      )}
    </>
  );
}

function Waiting() {
  const { id, view } = useTournament();
  const games = awaitedGames(view);
  const deserted = games.filter((game) => isDeserted(view, game)).length;
  return (
    <>
      {games.length > 0 && (
        <p>
          {t.waiting(games.length)} {deserted > 0 && <b>{t.deserted(deserted)}</b>}
        </p>
      )}
      <EarlierGaps />
      {view.real_cards && (
        <Link href={`/c/${id}/scores`} class="button large primary">
          {t.type}
        </Link>
      )}
    </>
  );
}

function Winners() {
  const { id, view } = useTournament();
  if (!latestRound(view)) return null;
  const first = ranked(view).filter(({ place }) => place === 1);
  return (
    <>
      <p>
        {t.first} <b>{listOf(first.map(({ team }) => isolate(teamName(view, team))))}</b>
      </p>
      <Link href={`/c/${id}/print/results`} class="button primary">
        {t.print}
      </Link>
    </>
  );
}
