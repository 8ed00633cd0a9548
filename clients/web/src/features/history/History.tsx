import { useState } from "preact/hooks";
import t from "#words/history/common";
import historyWords from "#words/history/historyLink";
import { Link } from "../../browser/router";
import { isolate } from "../../locales/language";
import { Page } from "../../ui/Page";
import { Match } from "./Match";
import { Matches } from "./Matches";
import { Share } from "./Share";
import { isShare, useSource } from "./source";
import "./history.css";

/** The page of a table's past: all its matches, or the one with this `number`. */
export default function History({ root, number }: { root: string; number?: number }) {
  const { name, days, shows } = useSource(root);
  const subject = number === undefined ? historyWords.title : t.match({ number });
  const title = name ? `${subject} · ${isolate(name)}` : subject;
  const path = number === undefined ? "/history" : `/history/${number}`;
  const [isThere, setThere] = useState(false);
  const onFound = () => setThere(true);
  return (
    <Page title={title}>
      <div class="history stack">
        <h1>{title}</h1>
        <div class="row">
          {!isShare(root) && (
            <Link href={root} class="button small">
              {t.back}
            </Link>
          )}
          {number !== undefined && (!isShare(root) || shows === "history") && (
            <Link href={`${root}/history`} class="button small">
              {t.all}
            </Link>
          )}
          {isThere && <Share root={root} path={path} title={title} />}
        </div>
        {number === undefined ? (
          <Matches root={root} onFound={onFound} />
        ) : (
          <Match root={root} number={number} onFound={onFound} />
        )}
        {days && <p class="muted">{t.kept({ days })}</p>}
      </div>
    </Page>
  );
}
