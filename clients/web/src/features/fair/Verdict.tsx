import t from "#words/fair/verdict";
import type { Finding } from "./dealtCards";
import "./fair.css";

const MARKS: Record<Finding, string> = {
  passed: "✓",
  partial: "–",
  failed: "✕",
  doubtful: "?",
  unknown: "–",
};

interface Props<Check extends string, Name extends string> {
  verdict: Name;
  findings: Partial<Record<Check, Finding>>;
  values: Partial<Record<keyof typeof t, string>>;
  words: {
    how?: string;
    verdicts: Record<Name, string>;
    findings: Record<Check, Partial<Record<Finding, string>>>;
  };
}

/** One line on whether a deal was fair, with the evidence on demand. */
export function Verdict<Check extends string, Name extends string>(props: Props<Check, Name>) {
  const { verdict, findings, values, words } = props;
  const broken = verdict === "broken";
  return (
    <div class="fair" data-verdict={verdict} role={broken ? "alert" : undefined}>
      <details open={broken}>
        <summary>{words.verdicts[verdict]}</summary>
        <div class="stack">
          {words.how && <p>{words.how}</p>}
          <ul class="plain-list">
            {(Object.entries(findings) as [Check, Finding][]).map(([name, found]) => (
              <li key={name} data-check={name} data-finding={found}>
                <span aria-hidden="true">{MARKS[found]}</span>
                {words.findings[name][found]}
              </li>
            ))}
          </ul>
          <dl>
            {(["hash", "seed", "cut"] as const)
              .filter((name) => values[name])
              .map((name) => (
                <div key={name}>
                  <dt>{t[name]}</dt>
                  <dd>{values[name]}</dd>
                </div>
              ))}
          </dl>
        </div>
      </details>
    </div>
  );
}
