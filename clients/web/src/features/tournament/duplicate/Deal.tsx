import { useEffect, useState } from "preact/hooks";
import t from "#words/duplicate/common";
import words from "#words/tournament/common";
import common from "#words/ui/common";
import { Link } from "../../../browser/router";
import { WithGames } from "../../../games/WithGames";
import type { ComparedDeal } from "../../../protocol";
import { Refused, request } from "../../../session/http";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { useTournament } from "../session/context";
import { explainRefusal } from "../session/refusals";
import { BackLink } from "../shared/BackLink";
import { Comparison } from "./Comparison";
import { DealCheck } from "./DealCheck";
import { FourHands } from "./FourHands";
import "./deal.css";

interface Props {
  round: number;
  deal: number;
}

function Compared({ round, deal: number }: Props) {
  const { id, view } = useTournament();
  const [answer, setAnswer] = useState<ComparedDeal | Refused>();
  function ask() {
    setAnswer(undefined);
    const route = `/api/tournaments/${id}/rounds/${round}/deals/${number}`;
    request<ComparedDeal>(route).then(setAnswer, setAnswer);
  }
  useEffect(ask, []);
  if (!answer) return <p role="status">{t.loading}</p>;
  if (answer instanceof Refused) {
    if (answer.code === "not_found") return <p role="alert">{t.unplayed}</p>;
    return (
      <p class="row" role="alert">
        {explainRefusal(answer)}
        <Button look="small" onClick={ask}>
          {common.retry}
        </Button>
      </p>
    );
  }
  const deal = { ...answer, game: view.options.game };
  const own = deal.tables.find(({ teams }) => teams.includes(view.you?.team ?? 0));
  return (
    <WithGames names={[deal.game]}>
      <FourHands deal={deal} own={own} />
      <DealCheck round={round} number={number} deal={deal} />
      <Comparison deal={deal} number={number} own={own} />
    </WithGames>
  );
}

function Steps({ round, deal, deals }: Props & { deals: number }) {
  const { id } = useTournament();
  const link = (to: number, label: string) =>
    to >= 1 &&
    to <= deals && (
      <Link href={`/c/${id}/deals/${round}/${to}`} class="button small">
        {label}
      </Link>
    );
  return (
    <nav class="row" aria-label={t.deals}>
      {link(deal - 1, t.previous)}
      {link(deal + 1, t.next)}
    </nav>
  );
}

/** One deal of a duplicate round, as every table played it. */
export default function Deal({ round, deal }: Props) {
  const { view } = useTournament();
  const line = view.rounds[round];
  const exists = view.duplicate && line && Number.isInteger(deal) && deal > 0 && deal <= line.hands;
  const title = exists
    ? `${words.round({ number: round })} · ${t.title({ deal, deals: line.hands })}`
    : t.deals;
  // A later forfeit takes a table out of the means.
  const counted = Object.values(line?.games ?? {}).filter(({ score }) => score).length;
  return (
    <Page title={title}>
      <div class="stack deal">
        <BackLink />
        <div class="row deal-head">
          <h1>{title}</h1>
          {exists && <Steps round={round} deal={deal} deals={line.hands} />}
        </div>
        {!exists && <p>{t.unknown}</p>}
        {exists && !line.seed && <p>{t.inPlay}</p>}
        {exists && line.seed && (
          <Compared key={`${round} ${deal} ${counted}`} round={round} deal={deal} />
        )}
      </div>
    </Page>
  );
}
