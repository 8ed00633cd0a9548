import { useLayoutEffect, useState } from "preact/hooks";
import type { RoundLine } from "../../protocol";
import { recallInTab, rememberInTab } from "../../state/storage";
import { useTournament } from "../context";
import { Frame } from "../Frame";
import { gamesOf, hasResult, latestRound } from "../lookups";
import { Pairings } from "../Pairings";
import { explainRefusal } from "../refusals";
import { words } from "../words";
import { isOutdated, isRetried, type Outbox, type Sheet, useOutbox } from "./outbox";
import { RoundChoice } from "./RoundChoice";
import { focusField, NOTHING, SheetForm, type Typed } from "./SheetForm";
import { scorePair, t } from "./scorePageWords";
import { hallWords } from "./words";
import "./scores.css";

function Unsent({ outbox }: { outbox: Outbox }) {
  const { view } = useTournament();
  const stuck = outbox.sheets.filter((sheet) => sheet.failure || isOutdated(view, sheet));
  if (stuck.length === 0) return null;
  return (
    <section class="sheet-doubts stack" role="alert">
      <h2>{t.unsent}</h2>
      {stuck.map((sheet) => (
        <div key={`${sheet.round}.${sheet.game}`} class="row" data-unsent={sheet.game}>
          <p>
            <b>
              {words.round(sheet.round)} · {words.table(sheet.game)} · {scorePair(sheet.score)}
            </b>
            <br />
            {isOutdated(view, sheet) ? t.redrawn : explainRefusal(sheet.failure ?? {})}{" "}
            {isRetried(view, sheet) && t.retried}
          </p>
          {!isOutdated(view, sheet) && (
            <button type="button" class="button small" onClick={() => outbox.resend(sheet)}>
              {t.resend}
            </button>
          )}
          <button type="button" class="button small" onClick={() => outbox.drop(sheet)}>
            {t.discard}
          </button>
        </div>
      ))}
    </section>
  );
}

function Tables({ number, onPick }: { number: number; onPick: (table: number) => void }) {
  const games = gamesOf(useTournament().view.rounds[number]);
  const missing = games.filter((game) => !hasResult(game));
  return (
    <>
      <section class="missing-tables stack">
        <h2>{missing.length ? t.missing(missing.length) : t.complete}</h2>
        <div class="row">
          {missing.map(({ number: table }) => (
            <button
              key={table}
              type="button"
              class="button"
              aria-label={words.table(table)}
              onClick={() => onPick(table)}
            >
              {table}
            </button>
          ))}
        </div>
      </section>
      {missing.length < games.length && (
        <section class="typed-results stack">
          <h2>{t.typed}</h2>
          <Pairings
            round={number}
            games={games.filter(hasResult)}
            extra={({ number: table }) => (
              <button type="button" class="button small" onClick={() => onPick(table)}>
                {t.correct} <span class="sr-only">{words.table(table)}</span>
              </button>
            )}
          />
        </section>
      )}
    </>
  );
}

function withSheets(round: RoundLine, sheets: Sheet[]): RoundLine {
  const typed = sheets.map(({ game, teams, score }) => [game, { teams, score }]);
  return { ...round, games: { ...round.games, ...Object.fromEntries(typed) } };
}

interface Draft {
  round: number;
  typed: Typed;
}

function Typing({ asked }: { asked?: number }) {
  const { id, view } = useTournament();
  const latest = latestRound(view);
  const outbox = useOutbox();
  // A chosen round lasts until the next is drawn. A sheet that is begun keeps its own.
  const [choice, choose] = useState({ round: asked ?? latest, latest });
  const [draft, showDraft] = useState(recallInTab<Draft>(`sheet.${id}`));
  const wanted = draft?.round ?? (choice.latest === latest ? choice.round : latest);
  const number = wanted in view.rounds ? wanted : latest;
  const [focus, setFocus] = useState({ field: 0 });
  useLayoutEffect(() => focusField(focus.field), [focus]);

  function type(typed: Typed, round = number) {
    const begun = typed.some(Boolean) ? { round, typed } : undefined;
    rememberInTab(`sheet.${id}`, begun);
    showDraft(begun);
  }

  function turnTo(round: number) {
    choose({ round, latest });
    type(draft?.typed ?? NOTHING, round);
  }

  function pick(table: number) {
    const [first = "", second = ""] = view.rounds[number]?.games[table]?.score ?? [];
    type([`${table}`, `${first}`, `${second}`]);
    setFocus({ field: 1 });
  }

  const { saved, sheets } = outbox;
  const waiting = sheets.filter((sheet) => sheet.round === number && !isOutdated(view, sheet));
  const sending = waiting.filter(({ failure }) => !failure).length;
  return (
    <div class="typing">
      <section class="stack">
        <div class="row">
          <h2 class="grow">{t.title(number)}</h2>
          <RoundChoice round={number} onChange={turnTo} />
        </div>
        <SheetForm
          number={number}
          round={withSheets(view.rounds[number] as RoundLine, waiting)}
          typed={draft?.typed ?? NOTHING}
          onType={type}
          onSheet={outbox.add}
        />
        <p role="status" class="sheet-saved">
          {sending ? t.sending(sending) : saved && t.saved(saved.game, scorePair(saved.score))}
        </p>
        <Unsent outbox={outbox} />
        <p class="muted">{t.how}</p>
      </section>
      <Tables number={number} onPick={pick} />
    </div>
  );
}

/** Typing the sheets as they come in, for the organiser or a helper. */
export default function Scores({ round }: { round?: number }) {
  const { view } = useTournament();
  const role = view.you?.role;
  const obstacle =
    (role !== "organiser" && role !== "helper" && t.staffOnly) ||
    (view.duplicate && explainRefusal({ reason: "no_typed_score" })) ||
    (!latestRound(view) && hallWords.noRound);
  return <Frame>{obstacle ? <p>{obstacle}</p> : <Typing asked={round} />}</Frame>;
}
