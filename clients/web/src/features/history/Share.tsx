import { useState } from "preact/hooks";
import t from "#words/history/share";
import type { Shared } from "../../protocol";
import { useAttempt } from "../../session/attempt";
import { explain } from "../../session/refusals/explain";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { CopyableLink, reachNote } from "../../ui/Sharing";
import { askAt } from "./source";
import "./share.css";

/** Gets a link that reads what is at `path` and no more, shows it, and opens the share sheet. */
export function Share({ root, path, title }: { root: string; path: string; title: string }) {
  const [shared, setShared] = useState<Shared>();
  const { attempt, problem } = useAttempt(explain);
  const share = () =>
    attempt(async () => {
      const link = shared ?? (await askAt<Shared>(root, `${path}/share`, {}));
      setShared(link);
      // A browser may refuse after a slow answer. The link is shown, and a second tap has it at once.
      navigator.share?.({ title, url: link.url }).catch(() => {});
    });
  return (
    <>
      <Button look="small" onClick={share}>
        <Icon name="share" /> {t.share}
      </Button>
      <div class={shared ? "shared-link stack" : "sr-only"} role="status">
        {shared && (
          <>
            <CopyableLink url={shared.url} label={t.link} />
            <p class="muted">
              {t.shows[shared.shows]} {shared.reach !== "public" && reachNote(shared.reach)}
            </p>
          </>
        )}
      </div>
      {problem}
    </>
  );
}
