import t from "#words/person/common";
import { Link, navigate } from "../../browser/router";
import { useAttempt } from "../../session/attempt";
import { hideOffered } from "../../session/identity";
import { explain } from "../../session/refusals/explain";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { OwnLink } from "./OwnLink";
import { sync } from "./sync";

/** `/me` gives one's private link. With a link's secret after the `#`, it offers to use that. */
export default function Me() {
  const secret = location.hash.match(/[\w-]+/)?.[0];
  const title = secret ? t.bring : t.title;
  return (
    <Page title={title}>
      <div class="message stack">
        <h1>{title}</h1>
        {secret ? <Offer secret={secret} /> : <OwnLink />}
      </div>
    </Page>
  );
}

function Offer({ secret }: { secret: string }) {
  const { attempt, busy, problem } = useAttempt(explain);
  async function join() {
    await sync({ join: secret });
    hideOffered();
    navigate("/");
  }
  return (
    <>
      <p>{t.shared}</p>
      <p class="warning">{t.ownOnly}</p>
      <Button look="primary" aria-disabled={busy} onClick={() => attempt(join)}>
        {t.yes}
      </Button>
      {problem}
      <Link href="/" class="button" onClick={hideOffered}>
        {t.no}
      </Link>
    </>
  );
}
