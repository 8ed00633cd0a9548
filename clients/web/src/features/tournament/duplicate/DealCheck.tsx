import { useMemo } from "preact/hooks";
import t from "#words/duplicate/dealCheck";
import fair from "#words/fair/common";
import type { RoundLine } from "../../../protocol";
import { Verdict } from "../../fair/Verdict";
import { useTournament } from "../session/context";
import { hashesSeen } from "../session/promises";
import { checkDeal, type Dealt, verdictOnDeal } from "./check";

export function DealCheck({ round, number, deal }: { round: number; number: number; deal: Dealt }) {
  const { id, view } = useTournament();
  const line = view.rounds[round] as RoundLine;
  const findings = useMemo(() => checkDeal(line, number, deal, hashesSeen(id, round)), [line]);
  const values = { hash: line.seed_hash, seed: line.seed };
  const words = {
    how: t.how,
    verdicts: { ...t.verdicts, replayed: fair.verdicts.unsure },
    findings: { ...t.findings, seen: fair.findings.cards },
  };
  return (
    <Verdict verdict={verdictOnDeal(findings)} findings={findings} values={values} words={words} />
  );
}
