import { strings } from "../../locales/language";
import { useTable } from "../../session/context";
import { useAbout } from "../../session/useAbout";
import { reachWords, Sharing } from "./Sharing";

const t = strings(
  {
    link: "The table’s link",
    qrOf: "The table’s link as a QR code",
    code: "Or the code, on the home page:",
    invitation: "Come and play Belote:",
  },
  {
    link: "Lien de la table",
    qrOf: "Le lien de la table en code QR",
    code: "Ou le code, sur l’accueil :",
    invitation: "Viens jouer à la belote :",
  },
);

export function Invite() {
  const { id, view, connection } = useTable();
  const { url, reach } = useAbout(id, connection.value.online) ?? {};
  const qr = { src: `/api/tables/${id}/qr.svg`, alt: t.qrOf };
  return (
    <div class="stack invite">
      <Sharing url={url} label={t.link} invitation={t.invitation} qr={qr} />
      {reach === "local" && view.you.host && <p class="warning">{reachWords.local}</p>}
      <p class="muted">
        {reach === "lan" && reachWords.lan} {t.code} <code>{id.match(/.{4}/g)?.join(" ")}</code>
      </p>
    </div>
  );
}
