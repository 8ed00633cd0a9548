import { useLayoutEffect, useState } from "preact/hooks";
import hallWords from "#words/hall/common";
import t from "#words/hall/scorePage";
import words from "#words/tournament/common";
import type { GameLine } from "../../../protocol";
import { useTabState } from "../../../state/useDraft";
import { Button } from "../../../ui/Button";
import { useTournament } from "../session/context";
import { explainRefusal } from "../session/refusals";
import { Frame } from "../shared/Frame";
import { gamesOf, hasResult, latestRound } from "../shared/lookups";
import { Pairings } from "../shared/Pairings";
import { outbox, submit, useSheets } from "../sheets/outbox";
import { expected, isHeld } from "../sheets/queue";
import { Unsent } from "../sheets/Unsent";
import { gameName, resultName } from "../sheets/words";
import { EarlierGaps } from "./EarlierGaps";
import { RoundChoice } from "./RoundChoice";
import { focusField, NOTHING, SheetForm, type Typed } from "./SheetForm";
import { readScore } from "./typedScore";
import "./scores.css";

function Tables({ number, onPick }: { number: number; onPick: (table: number) => void }) {
  const games = gamesOf(useTournament().view.rounds[number]);
  const missing = games.filter((game) => !hasResult(game));
  return (
    <>
      <section class="missing-tables stack">
        <h2>{missing.length ? t.missing({ count: missing.length }) : t.complete}</h2>
        <div class="row">
          {missing.map(({ number: table }) => (
            <Button
              key={table}
              aria-label={words.table({ number: table })}
              onClick={() => onPick(table)}
            >
              {table}
            </Button>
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
              <Button look="small" onClick={() => onPick(table)}>
                {t.correct} <span class="sr-only">{words.table({ number: table })}</span>
              </Button>
            )}
          />
        </section>
      )}
    </>
  );
}

interface Draft {
  round: number;
  typed: Typed;
  /** The game as it was shown when its first figure was typed, which is all that may be replaced. */
  saw?: GameLine;
}

function Typing({ asked }: { asked?: number }) {
  const { id, view } = useTournament();
  const latest = latestRound(view);
  const sheets = useSheets(id);
  // A chosen round lasts until the next is drawn. A sheet that is begun keeps its own.
  const [choice, choose] = useState({ round: asked ?? latest, latest });
  const [draft, setDraft] = useTabState<Draft | undefined>(`sheet.${id}`, undefined);
  const wanted = draft?.round ?? (choice.latest === latest ? choice.round : latest);
  const number = wanted in view.rounds ? wanted : latest;
  const typed = draft?.typed ?? NOTHING;
  const [focus, setFocus] = useState({ field: 0 });
  useLayoutEffect(() => focusField(focus.field), [focus]);

  function gameAt(table: string, round = number) {
    const game = readScore(table) ?? 0;
    const line = view.rounds[round]?.games[game];
    return line && expected(sheets, round, game, line);
  }

  function keep(now: Typed, round: number, seen?: GameLine) {
    const saw = now[1] || now[2] ? (seen ?? gameAt(now[0], round)) : undefined;
    setDraft(now.some(Boolean) ? { round, typed: now, saw } : undefined);
  }

  function turnTo(round: number) {
    choose({ round, latest });
    keep(typed, round);
  }

  function pick(table: number) {
    const [first = "", second = ""] = gameAt(`${table}`)?.score ?? [];
    keep([`${table}`, `${first}`, `${second}`], number);
    setFocus({ field: 1 });
  }

  return (
    <div class="typing">
      <section class="stack">
        <div class="row">
          <h2 class="grow">{t.title({ round: number })}</h2>
          <RoundChoice round={number} onChange={turnTo} />
        </div>
        <SheetForm
          number={number}
          game={draft?.saw ?? gameAt(typed[0])}
          typed={typed}
          onType={(now) => keep(now, number, now[0] === typed[0] ? draft?.saw : undefined)}
          onSheet={(sheet) => submit(id, sheet)}
        />
        <Progress />
        <Unsent id={id} />
        <p class="muted">{t.how}</p>
      </section>
      <Tables number={number} onPick={pick} />
    </div>
  );
}

function Progress() {
  const { id } = useTournament();
  const sending = useSheets(id).filter((sheet) => !isHeld(sheet)).length;
  const { saved } = outbox.value;
  const news =
    saved?.id === id &&
    t.saved({ game: gameName(saved.round, saved.game), result: resultName(saved) });
  return (
    <p role="status" class={sending ? "sheet-saved muted" : "sheet-saved"}>
      {sending ? t.sending({ count: sending }) : news}
    </p>
  );
}

/** Typing the sheets as they come in, for the organiser or a helper. */
export default function Scores({ round }: { round?: number }) {
  const { view } = useTournament();
  const role = view.you?.role;
  const isOver = view.phase === "over";
  const obstacle =
    (role !== "organiser" && role !== "helper" && t.staffOnly) ||
    (view.duplicate && explainRefusal({ reason: "no_typed_score" })) ||
    (!latestRound(view) && hallWords.noRound);
  return (
    <Frame>
      <p class={isOver ? "panel" : "sr-only"} role="status">
        {isOver && t.over({ rounds: latestRound(view) })}
      </p>
      {!obstacle && <EarlierGaps />}
      {obstacle ? <p>{obstacle}</p> : <Typing asked={round} />}
    </Frame>
  );
}
