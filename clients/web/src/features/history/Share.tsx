import { useState } from "preact/hooks";
import { strings } from "../../locales/language";
import type { Shared } from "../../protocol";
import { explain } from "../../session/refusals/explain";
import { useAttempt } from "../../ui/attempt";
import { Icon } from "../../ui/Icon";
import { CopyableLink, reachWords } from "../lobby/Sharing";
import { askAt } from "./source";
import "./share.css";

const t = strings(
  {
    share: "Share",
    link: "The link to share",
    shows: {
      hand: "This link shows this hand alone, and does not lead to the table.",
      match: "This link shows this match and its hands, and does not lead to the table.",
      history: "This link shows the matches played so far, and does not lead to the table.",
    },
  },
  {
    share: "Partager",
    link: "Lien à partager",
    shows: {
      hand: "Ce lien ne montre que cette donne, et ne mène pas à la table.",
      match: "Ce lien montre cette partie et ses donnes, et ne mène pas à la table.",
      history: "Ce lien montre les parties jouées jusqu’ici, et ne mène pas à la table.",
    },
  },
);

/** Gets a link that reads what is at `path` and no more, shows it, and opens the share sheet. */
export function Share({ root, path, title }: { root: string; path: string; title: string }) {
  const [shared, setShared] = useState<Shared | undefined>(undefined);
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
      <button type="button" class="button small" onClick={share}>
        <Icon name="share" /> {t.share}
      </button>
      <div class={shared ? "shared-link stack" : "sr-only"} role="status">
        {shared && (
          <>
            <CopyableLink url={shared.url} label={t.link} />
            <p class="muted">
              {t.shows[shared.shows]} {shared.reach !== "public" && reachWords[shared.reach]}
            </p>
          </>
        )}
      </div>
      {problem}
    </>
  );
}
