import { useEffect, useState } from "preact/hooks";
import privacyWords from "#words/privacy/privacyLink";
import type { Policy } from "../../protocol";
import { type Refused, request } from "../../session/http";
import { explain } from "../../session/refusals/explain";
import { server } from "../../session/server";
import { Page } from "../../ui/Page";
import { words } from "./words";
import "./privacy.css";

export default function Privacy() {
  const [notice, setNotice] = useState<string | undefined>(undefined);
  const [problem, setProblem] = useState<Refused | undefined>(undefined);
  useEffect(() => {
    request<Policy>("/api/server").then((policy) => setNotice(policy.notice ?? ""), setProblem);
  }, []);
  return (
    <Page title={privacyWords.title}>
      <h1 class="page-title">{privacyWords.title}</h1>
      <div class="privacy stack">
        <p>{words.summary}</p>
        {words.sections(server).map(([title, ...facts]) => (
          <section key={title} class="panel stack">
            <h2>{title}</h2>
            <ul class="stack">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
          </section>
        ))}
        <section class="panel stack">
          <h2>{words.notice}</h2>
          {problem && <p role="alert">{explain(problem)}</p>}
          {notice !== undefined && (
            <p class="legal-notice" dir="auto">
              {notice || words.noNotice}
            </p>
          )}
        </section>
      </div>
    </Page>
  );
}
