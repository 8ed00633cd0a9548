import { useState } from "preact/hooks";
import { CopyableLink } from "../lobby/Sharing";
import { useAbout } from "../net/useAbout";
import { Icon } from "../ui/Icon";
import { t } from "./words";

/** The device's share sheet; without one, the review's link, copied if the browser allows it. */
export function Share({ tableId, hand, title }: { tableId: string; hand: number; title: string }) {
  const table = useAbout(tableId)?.url;
  const url = `${table}/hands/${hand}`;
  const [link, setLink] = useState<"shown" | "copied" | undefined>(undefined);
  async function share() {
    try {
      if (navigator.share) return await navigator.share({ title, url });
      await navigator.clipboard.writeText(url);
      setLink("copied");
    } catch (error) {
      // Closing the sheet is no fault.
      if ((error as Error).name !== "AbortError") setLink("shown");
    }
  }
  return (
    <>
      <button type="button" class="button small" disabled={!table} onClick={share}>
        <Icon name="share" /> {t.share}
      </button>
      <span role="status">{link === "copied" && t.copied}</span>
      {link === "shown" && <CopyableLink url={url} label={t.link} />}
    </>
  );
}
