import { Link } from "../browser/router";
import { isolate } from "../language";
import { useAbout } from "../net/useAbout";
import { Page } from "../ui/Page";
import { historyPath, historyWords } from "./HistoryLink";
import { Match } from "./Match";
import { Matches } from "./Matches";
import { t } from "./words";
import "./history.css";

/** The page of a table's past: all its matches, or the one with this `number`. */
export default function History({ id, number }: { id: string; number?: number }) {
  const { name, days } = useAbout(id) ?? {};
  const subject = number === undefined ? historyWords.title : t.match(number);
  const title = name ? `${subject} · ${isolate(name)}` : subject;
  return (
    <Page title={title}>
      <div class="history stack">
        <h1>{title}</h1>
        <div class="row">
          <Link href={`/t/${id}`} class="button small">
            {t.back}
          </Link>
          {number !== undefined && (
            <Link href={historyPath(id)} class="button small">
              {t.all}
            </Link>
          )}
        </div>
        {number === undefined ? <Matches id={id} /> : <Match id={id} number={number} />}
        {days && <p class="muted">{t.kept(days)}</p>}
      </div>
    </Page>
  );
}
