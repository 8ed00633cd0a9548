import t from "#words/lobby/invite";
import { useTable } from "../../session/context";
import { useAbout } from "../../session/useAbout";
import { reachNote, Sharing } from "../../ui/Sharing";

export function Invite() {
  const { id, view, connection } = useTable();
  const { url, reach } = useAbout(id, connection.value.online) ?? {};
  const qr = { src: `/api/tables/${id}/qr.svg`, alt: t.qrOf };
  return (
    <div class="stack invite">
      <Sharing url={url} label={t.link} invitation={t.invitation} qr={qr} />
      {reach === "local" && view.you.host && <p class="warning">{reachNote(reach)}</p>}
      <p class="muted">
        {reach === "lan" && reachNote(reach)} {t.code} <code>{id.match(/.{4}/g)?.join(" ")}</code>
      </p>
    </div>
  );
}
