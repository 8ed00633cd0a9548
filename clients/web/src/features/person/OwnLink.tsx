import { useEffect, useState } from "preact/hooks";
import t from "#words/person/common";
import common from "#words/ui/common";
import type { Sync, Synced } from "../../protocol";
import { Question, useAttempt } from "../../session/attempt";
import { explain } from "../../session/refusals/explain";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { CopyableLink } from "../../ui/Sharing";
import { sync } from "./sync";

/** The one link that takes all of a person's places to another browser. */
export function OwnLink() {
  const [answer, setAnswer] = useState<Synced>();
  const [extra, setExtra] = useState<"qr" | "question" | "replaced">();
  const { attempt, busy, problem } = useAttempt(explain);
  const ask = (link: Sync["link"]) =>
    attempt(async () => {
      setAnswer(await sync({ link }));
      if (link === "replace") setExtra("replaced");
    });
  const toggle = (wanted: typeof extra) => setExtra(extra === wanted ? undefined : wanted);
  useEffect(() => void ask("show"), []);

  if (answer && !answer.link) return <p>{t.nothing}</p>;
  const { link, qr, reach = "public" } = answer ?? {};
  return (
    <div class="stack invite">
      <p>{t.move}</p>
      <CopyableLink url={link} label={t.title} />
      {extra === "replaced" && <p role="status">{t.replaced}</p>}
      <p class="warning">{t.secret}</p>
      {link && (
        <div class="row">
          <Button look="grow" onClick={() => toggle("qr")}>
            <Icon name="code" /> {t.qr}
          </Button>
          {navigator.cookieEnabled && (
            <Button look="grow" onClick={() => toggle("question")}>
              {t.replace}
            </Button>
          )}
        </div>
      )}
      {extra === "qr" && <img class="qr" src={qr} alt={t.qrAlt} />}
      {extra === "question" && (
        <Question
          asks={[t.replaceAsks, t.replace]}
          busy={busy}
          onYes={() => ask("replace")}
          onNo={() => setExtra(undefined)}
        />
      )}
      {problem}
      {problem && !link && <Button onClick={() => ask("show")}>{common.retry}</Button>}
      {reach !== "public" && <p class="muted">{t[reach]}</p>}
      {"standalone" in navigator && <p class="muted">{t.homeScreen}</p>}
    </div>
  );
}
