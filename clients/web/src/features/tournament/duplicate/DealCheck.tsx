import { useMemo } from "preact/hooks";
import { strings } from "../../../locales/language";
import type { RoundLine } from "../../../protocol";
import { Verdict } from "../../fair/Verdict";
import { t as fair } from "../../fair/words";
import { useTournament } from "../context";
import { checkDeal, type Dealt, verdictOnDeal } from "./check";
import { hashesSeen } from "./promises";

const t = strings(
  {
    verdicts: {
      proven: "Deal checked: its deck follows from the seed that was promised.",
      unseen: "The proof adds up, but this browser was not there during the round.",
      unsure: "The round was drawn again, so this browser cannot vouch for this deal.",
      broken: "Warning: this deal does not match its proof.",
    },
    how: "As a round is drawn, the server commits to a secret seed by showing its hash. Every deal follows from that seed, which is shown after the round. Nobody cuts in duplicate: this shows that the deals were not changed, but not that the server drew its seed at random.",
    findings: {
      seed: {
        passed: "The seed matches the hash that this browser saw before the round ended.",
        failed: "The seed does not match the hash that was shown for this round.",
        doubtful: "This browser saw only the hash of an earlier draw, which had another seed.",
        unknown: "The seed matches its hash, but this browser did not see that hash beforehand.",
      },
      deck: {
        passed: "The deck and the dealer follow from the seed.",
        failed: "The deck or the dealer does not follow from the seed.",
      },
      cards: {
        passed: "The hands, and the cards that the server reports for each table, are this deck’s.",
        failed: "Some cards shown, held or played are not the ones that this deck gives.",
      },
    },
  },
  {
    verdicts: {
      proven: "Donne vérifiée : son paquet découle de la graine promise.",
      unseen: "La preuve est cohérente, mais ce navigateur n’était pas là pendant le tour.",
      unsure: "Le tour a été tiré à nouveau : ce navigateur ne peut pas garantir cette donne.",
      broken: "Attention : cette donne ne correspond pas à sa preuve.",
    },
    how: "Au tirage d’un tour, le serveur s’engage sur une graine secrète en montrant son empreinte. Chaque donne découle de cette graine, révélée après le tour. En duplicate, personne ne coupe : cela montre que les donnes n’ont pas été changées, mais pas que le serveur a tiré sa graine au hasard.",
    findings: {
      seed: {
        passed: "La graine correspond à l’empreinte que ce navigateur a vue avant la fin du tour.",
        failed: "La graine ne correspond pas à l’empreinte montrée pour ce tour.",
        doubtful:
          "Ce navigateur n’a vu que l’empreinte d’un tirage précédent, à la graine différente.",
        unknown:
          "La graine correspond à son empreinte, mais ce navigateur ne l’a pas vue à l’avance.",
      },
      deck: {
        passed: "L’ordre des cartes et le donneur découlent bien de la graine.",
        failed: "L’ordre des cartes ou le donneur ne découle pas de la graine.",
      },
      cards: {
        passed:
          "Les mains, et les cartes que le serveur rapporte de chaque table, sont bien celles de ce paquet.",
        failed: "Des cartes montrées, tenues ou jouées ne sont pas celles que donne ce paquet.",
      },
    },
  },
);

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
