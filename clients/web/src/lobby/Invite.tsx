import { strings } from "../language";
import { useAbout } from "../net/useAbout";
import { useTable } from "../table/context";
import { CopyableLink, reachWords, Sharing } from "./Sharing";

const t = strings(
  {
    link: "The table’s link",
    privateLink: "Your private link",
    qrOf: "The table’s link as a QR code",
    code: "Or the code, on the home page:",
    invitation: "Come and play Belote:",
    move: "Open this link in the other browser or device, and your seat and cards will be there.",
    secret: "Keep it to yourself: whoever has it can play as you.",
  },
  {
    link: "Lien de la table",
    privateLink: "Votre lien privé",
    qrOf: "Le lien de la table en code QR",
    code: "Ou le code, sur l’accueil :",
    invitation: "Viens jouer à la belote :",
    move: "Ouvrez ce lien dans l’autre navigateur ou appareil : votre place et vos cartes y seront.",
    secret: "Gardez-le pour vous : qui l’a peut jouer à votre place.",
  },
);

function useAddress() {
  const { id, connection } = useTable();
  return useAbout(id, connection.value.online);
}

export function Invite() {
  const { id, view } = useTable();
  const { url, reach } = useAddress() ?? {};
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

export function MoveSeat() {
  const { view, connection } = useTable();
  const { url } = useAddress() ?? {};
  // A tournament's link leads to this seat too, and to those of later rounds.
  const address = view.fixture ? url?.replace(/\/t\/\w+$/, `/c/${view.fixture.tournament}`) : url;
  return (
    <>
      <p>{t.move}</p>
      <CopyableLink url={address && `${address}#${connection.token}`} label={t.privateLink} />
      <p class="warning">{t.secret}</p>
    </>
  );
}
