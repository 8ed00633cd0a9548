/** A round's tables as they play. */
import { useState } from "preact/hooks";
import { Link } from "../../../browser/router";
import { isolate, listOf, strings } from "../../../locales/language";
import { Choice } from "../../../ui/fields";
import { Order } from "../attempt";
import { useTournament } from "../context";
import { gamesOf, hasResult, latestRound, type NumberedGame } from "../lookups";
import { Pairings } from "../Pairings";
import { words } from "../words";
import { GameDialog } from "./GameDialog";
import { attendance, canRedraw, isDeserted } from "./progress";
import { useSearch } from "./useSearch";

const FEW_GAMES = 4;

const t = strings(
  {
    shown: "Round shown",
    filter: "Show",
    filters: { all: "All tables", awaited: "No result yet", deserted: "Nobody there" },
    notBegun: "Not begun",
    played: (hands: number, all: number) => `Hands played: ${hands}${all ? ` of ${all}` : ""}`,
    absent: (names: string) => `Absent: ${names}`,
    nobody: "Nobody is at this table",
    watch: "Watch",
    settle: "Score or forfeit",
    forfeit: "Forfeit",
    correct: "Correct",
    lastHand: "Call the last hand",
    stops: "Every table stops after the hand that it is playing. This cannot be undone.",
    announced: "The hall view and the players’ pages will say so. This cannot be undone.",
    yesLastHand: "Call it",
    redraw: "Draw the round again",
    redraws: "These pairings are dropped, with any forfeit, and every team is paired afresh.",
    yesRedraw: "Draw again",
    pairings: "Print the pairings",
    sheets: "Print the score sheets",
    deals: "Compare the deals",
  },
  {
    shown: "Tour affiché",
    filter: "Afficher",
    filters: { all: "Toutes les tables", awaited: "Sans résultat", deserted: "Tables vides" },
    notBegun: "Pas commencée",
    played: (hands, all) => `Donnes jouées : ${hands}${all ? ` sur ${all}` : ""}`,
    absent: (names) => `Il manque ${names}`,
    nobody: "Personne n’est à cette table",
    watch: "Regarder",
    settle: "Score ou forfait",
    forfeit: "Forfait",
    correct: "Corriger",
    lastHand: "Annoncer la dernière donne",
    stops: "Chaque table s’arrête après sa donne en cours. C’est définitif.",
    announced: "L’écran de la salle et les pages des joueurs l’afficheront. C’est définitif.",
    yesLastHand: "L’annoncer",
    redraw: "Refaire le tirage",
    redraws: "Ces rencontres sont annulées, forfaits compris, et toutes sont tirées de nouveau.",
    yesRedraw: "Tirer de nouveau",
    pairings: "Imprimer les rencontres",
    sheets: "Imprimer les feuilles de marque",
    deals: "Comparer les donnes",
  },
);

export function Games() {
  const latest = latestRound(useTournament().view);
  // A new round takes the place of whichever was being looked at.
  const [chosen, choose] = useState({ round: latest, latest });
  const round = chosen.latest === latest ? chosen.round : latest;
  // The dialog outlives a draw, so that what is being typed in it is not lost.
  const [opened, open] = useState<
    { round: number; number: number; line: NumberedGame } | undefined
  >(undefined);
  return (
    <>
      {latest > 1 && (
        <Choice
          label={t.shown}
          value={round}
          among={Array.from({ length: latest }, (_, place) => place + 1)}
          name={words.round}
          onChange={(round) => choose({ round, latest })}
        />
      )}
      <Round
        key={round}
        round={round}
        open={(line) => open({ round, number: line.number, line })}
      />
      {opened && <GameDialog {...opened} onClose={() => open(undefined)} />}
    </>
  );
}

function Round({ round, open }: { round: number; open: (game: NumberedGame) => void }) {
  const { view } = useTournament();
  const games = gamesOf(view.rounds[round]);
  const { found, field } = useSearch(games, (game) => game);
  const [filter, setFilter] = useState<keyof typeof t.filters>("all");
  const isLive = !games.every(hasResult);
  const isWanted = (game: NumberedGame) =>
    !hasResult(game) && (filter === "awaited" || isDeserted(view, game));
  return (
    <>
      <RoundActions round={round} isLive={isLive} />
      {field}
      {isLive && games.length > FEW_GAMES && (
        <Choice
          label={t.filter}
          value={filter}
          among={view.real_cards ? ["all", "awaited"] : ["all", "awaited", "deserted"]}
          name={(each) => t.filters[each]}
          onChange={setFilter}
        />
      )}
      <Pairings
        round={round}
        games={isLive && filter !== "all" ? found.filter(isWanted) : found}
        extra={(game) => <Table game={game} onOpen={() => open(game)} />}
      />
    </>
  );
}

function RoundActions({ round, isLive }: { round: number; isLive: boolean }) {
  const { id, view } = useTournament();
  const { last_hand, seed } = view.rounds[round] ?? {};
  const link = (path: string, label: string) => (
    <Link href={`/c/${id}/${path}`} class="button small">
      {label}
    </Link>
  );
  return (
    <div class="row round-actions">
      {isLive && view.real_cards && link(`print/pairings/${round}`, t.pairings)}
      {isLive && view.real_cards && link(`print/sheets/${round}`, t.sheets)}
      {seed && link(`deals/${round}/1`, t.deals)}
      {isLive && !view.duplicate && !last_hand && (
        <Order
          does={{ type: "last_hand", round }}
          look="small"
          asks={[
            `${words.round(round)}. ${view.real_cards ? t.announced : t.stops}`,
            t.yesLastHand,
          ]}
        >
          {t.lastHand}
        </Order>
      )}
      {round === latestRound(view) && canRedraw(view) && (
        <Order
          does={{ type: "redraw", round }}
          look="small"
          asks={[`${words.round(round)}. ${t.redraws}`, t.yesRedraw]}
        >
          {t.redraw}
        </Order>
      )}
    </div>
  );
}

function Table({ game, onOpen }: { game: NumberedGame; onOpen: () => void }) {
  const { duplicate } = useTournament().view;
  const isLive = !hasResult(game);
  const which = <span class="sr-only">, {words.table(game.number)}</span>;
  return (
    <>
      {isLive && <Progress game={game} />}
      <div class="row table-actions">
        {game.table && isLive && !duplicate && (
          <Link href={`/t/${game.table}`} class="button small">
            {t.watch}
            {which}
          </Link>
        )}
        <button type="button" class="button small" onClick={onOpen}>
          {!isLive ? t.correct : duplicate ? t.forfeit : t.settle}
          {which}
        </button>
      </div>
    </>
  );
}

function Progress({ game }: { game: NumberedGame }) {
  const { view } = useTournament();
  const progress = view.tables?.[game.number];
  if (!progress) return null;
  const { phase, hands, score } = progress;
  const absent = attendance(view, game).flatMap(({ name, isPresent }) => (isPresent ? [] : name));
  return (
    <div class="table-progress">
      <p>
        {phase === "lobby"
          ? t.notBegun
          : t.played(hands, view.rounds[latestRound(view)]?.hands ?? 0)}{" "}
        {score && <b>{score.join(" – ")}</b>}
      </p>
      {isDeserted(view, game) ? (
        <p class="deserted">{t.nobody}</p>
      ) : (
        absent.length > 0 && <p class="problem">{t.absent(listOf(absent.map(isolate)))}</p>
      )}
    </div>
  );
}
