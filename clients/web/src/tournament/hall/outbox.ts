import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Refused } from "../../net/http";
import type { ByTeam, Refusal, Tournament } from "../../protocol";
import { recall, remember } from "../../state/storage";
import { useTournament } from "../context";
import { hasResult } from "../lookups";

const RETRY_MS = 4000;
const PASSING_FAULTS = ["offline", "unavailable", "rate_limited"];

export interface Sheet {
  round: number;
  game: number;
  /** Who sat at that table as the sheet was typed. */
  teams: ByTeam;
  score: ByTeam;
  failure?: Partial<Refusal>;
}

const gameIn = (view: Tournament, { round, game }: Sheet) => view.rounds[round]?.games[game];
const isSameGame = (a: Sheet, b: Sheet) => a.round === b.round && a.game === b.game;
const isSame = (a: Sheet, b: Sheet) => isSameGame(a, b) && `${a.score}` === `${b.score}`;

/** After a new draw, the sheet's table has other teams. */
export const isOutdated = (view: Tournament, sheet: Sheet) =>
  `${gameIn(view, sheet)?.teams}` !== `${sheet.teams}`;

/** Only a person may choose to overwrite a result, since it may be newer than the sheet. */
export function isRetried(view: Tournament, sheet: Sheet): boolean {
  const game = gameIn(view, sheet);
  const isOpen = game && !isOutdated(view, sheet) && !hasResult(game);
  return Boolean(isOpen) && PASSING_FAULTS.includes(sheet.failure?.code ?? "");
}

/**
 * Sheets on their way to the server, one at a time and in order, so that typing never waits.
 * The browser keeps each until the server has it.
 */
export function useOutbox() {
  const { id, view, send } = useTournament();
  const kept = () => recall<Sheet[]>(`sheets.${id}`) ?? [];
  const interrupted = (sheet: Sheet) => ({ failure: { code: "offline" as const }, ...sheet });
  const [sheets, show] = useState(() => kept().map(interrupted) as Sheet[]);
  const [sending, setSending] = useState(false);
  const [saved, setSaved] = useState<Sheet | undefined>(undefined);

  /** Another tab may have sheets of its own, so what is kept is changed rather than replaced. */
  function change(edit: (sheets: Sheet[]) => Sheet[]) {
    const left = edit(kept());
    remember(`sheets.${id}`, left.length ? left : undefined);
    show(edit);
  }
  const drop = (sheet: Sheet) => change((all) => all.filter((each) => !isSame(each, sheet)));
  const mark = (sheet: Sheet, failure?: Sheet["failure"]) =>
    change((all) => all.map((each) => (isSame(each, sheet) ? { ...each, failure } : each)));
  const add = (sheet: Sheet) =>
    change((all) => [...all.filter((each) => !isSameGame(each, sheet)), sheet]);

  async function post(sheet: Sheet) {
    setSending(true);
    try {
      await send({ type: "score", round: sheet.round, game: sheet.game, score: sheet.score });
      drop(sheet);
      setSaved(sheet);
    } catch (error) {
      const { code, message, reason } = error as Refused;
      mark(sheet, { code, message, reason } as Refusal);
    }
    setSending(false);
  }

  useEffect(() => {
    const next = sheets.find((sheet) => !sheet.failure && !isOutdated(view, sheet));
    if (next && !sending) post(next);
  }, [sheets, sending]);

  // The answer may be all that was lost.
  useEffect(() => {
    for (const sheet of sheets) {
      const isIn = !isOutdated(view, sheet) && `${gameIn(view, sheet)?.score}` === `${sheet.score}`;
      if (sheet.failure && isIn) drop(sheet);
    }
  }, [sheets, view]);

  const retried = sheets.filter((sheet) => isRetried(view, sheet));
  // A plain effect would leave the timer running for a frame after someone else's result came.
  useLayoutEffect(() => {
    const retry = setTimeout(() => retried.map((sheet) => mark(sheet)), RETRY_MS);
    return () => clearTimeout(retry);
  }, [JSON.stringify(retried)]);

  return { sheets, saved, add, drop, resend: (sheet: Sheet) => mark(sheet) };
}

export type Outbox = ReturnType<typeof useOutbox>;
