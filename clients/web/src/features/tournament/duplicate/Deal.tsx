import t from "#words/duplicate/common";
import words from "#words/tournament/common";
import { Link } from "../../../browser/router";
import { WithGames } from "../../../games/WithGames";
import type { ComparedDeal } from "../../../protocol";
import { type Refused, request } from "../../../session/http";
import { Page } from "../../../ui/Page";
import { Fetched } from "../../history/Fetched";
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

const whyNot = (refusal: Refused) =>
  refusal.code === "not_found" ? t.unplayed : explainRefusal(refusal);

function Compared({
  round,
  number,
  answer,
}: {
  round: number;
  number: number;
  answer: ComparedDeal;
}) {
  const { view } = useTournament();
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
  const { id, view } = useTournament();
  const line = view.rounds[round];
  const exists = view.duplicate && line && Number.isInteger(deal) && deal > 0 && deal <= line.hands;
  const title = exists
    ? `${words.round({ number: round })} · ${t.title({ deal, deals: line.hands })}`
    : t.deals;
  // A later forfeit takes a table out of the means.
  const counted = Object.values(line?.games ?? {}).filter(({ score }) => score).length;
  const load = () => request<ComparedDeal>(`/api/tournaments/${id}/rounds/${round}/deals/${deal}`);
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
          <Fetched
            key={`${round} ${deal} ${counted}`}
            load={load}
            loading={t.loading}
            explain={whyNot}
          >
            {(answer) => <Compared round={round} number={deal} answer={answer} />}
          </Fetched>
        )}
      </div>
    </Page>
  );
}
