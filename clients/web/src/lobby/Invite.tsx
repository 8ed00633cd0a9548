import { useEffect, useRef, useState } from "preact/hooks";
import { strings } from "../language";
import { useAbout } from "../net/useAbout";
import { Action } from "../table/Action";
import { useTable } from "../table/context";
import { Icon } from "../ui/Icon";
import "./invite.css";

const t = strings(
  {
    link: "The table’s link",
    privateLink: "Your private link",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "The link is selected: copy it from there.",
    share: "Share",
    email: "Email",
    sms: "Text message",
    qr: "QR code",
    qrOf: "The table’s link as a QR code",
    code: "Or the code, on the home page:",
    invitation: "Come and play Belote:",
    local: (
      <>
        Friends cannot open this link: the server listens on this computer alone. Start it again
        with <code>--lan</code> for your Wi-Fi, or with <code>--public-url</code> for the internet.
      </>
    ),
    lan: "This link works for friends on the same Wi-Fi only.",
    move: "Open this link in the other browser or device, and your seat and cards will be there.",
    secret: "Keep it to yourself: whoever has it can play as you.",
  },
  {
    link: "Lien de la table",
    privateLink: "Votre lien privé",
    copy: "Copier",
    copied: "Copié",
    copyByHand: "Le lien est sélectionné : copiez-le vous-même.",
    share: "Partager",
    email: "Courriel",
    sms: "SMS",
    qr: "Code QR",
    qrOf: "Le lien de la table en code QR",
    code: "Ou le code, sur l’accueil :",
    invitation: "Viens jouer à la belote :",
    local: (
      <>
        Vos amis ne peuvent pas ouvrir ce lien : le serveur n’écoute que cet ordinateur. Relancez-le
        avec <code>--lan</code> pour votre Wi-Fi, ou avec <code>--public-url</code> pour Internet.
      </>
    ),
    lan: "Ce lien ne fonctionne que sur le même Wi-Fi.",
    move: "Ouvrez ce lien dans l’autre navigateur ou appareil : votre place et vos cartes y seront.",
    secret: "Gardez-le pour vous : qui l’a peut jouer à votre place.",
  },
);

function useAddress() {
  const { id, connection } = useTable();
  return useAbout(id, connection.value.online);
}

export function CopyableLink({ url = "", label }: { url?: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | undefined>(undefined);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(undefined), 2500);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(event: MouseEvent) {
    const button = event.currentTarget as HTMLElement;
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard API, but may still copy a selection.
      field.current?.focus();
      field.current?.setSelectionRange(0, url.length);
      const done = document.execCommand("copy");
      if (done) button.focus();
      setCopied(done);
    }
  }

  return (
    <>
      <div class="row">
        <input
          ref={field}
          type="text"
          class="grow link"
          readOnly
          aria-label={label}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="button primary"
          aria-live="polite"
          disabled={!url}
          onClick={copy}
        >
          <Icon name={copied ? "check" : "copy"} /> {copied ? t.copied : t.copy}
        </button>
      </div>
      {copied === false && <p role="alert">{t.copyByHand}</p>}
    </>
  );
}

export function Invite() {
  const { id, view } = useTable();
  const { url, reach } = useAddress() ?? {};
  const [extra, setExtra] = useState<"qr" | "share" | undefined>(undefined);
  const toggle = (wanted: typeof extra) => setExtra(extra === wanted ? undefined : wanted);
  const text = encodeURIComponent(`${t.invitation} ${url}`);

  function share() {
    // Plain HTTP and most desktops have no share sheet. Closing one rejects, which is no fault.
    if (navigator.share) navigator.share({ text: t.invitation, url }).catch(() => {});
    else toggle("share");
  }

  return (
    <div class="stack invite">
      <CopyableLink url={url} label={t.link} />
      <div class="row">
        <Action look="grow" does={share}>
          <Icon name="share" /> {t.share}
        </Action>
        <Action look="grow" does={() => toggle("qr")}>
          <Icon name="code" /> {t.qr}
        </Action>
      </div>
      {extra === "qr" && <img class="qr" src={`/api/tables/${id}/qr.svg`} alt={t.qrOf} />}
      {extra === "share" && (
        <div class="row">
          <a
            class="button small"
            href={`https://wa.me/?text=${text}`}
            target="_blank"
            rel="noreferrer"
          >
            WhatsApp
          </a>
          <a class="button small" href={`sms:?&body=${text}`}>
            {t.sms}
          </a>
          <a class="button small" href={`mailto:?subject=Belote&body=${text}`}>
            {t.email}
          </a>
        </div>
      )}
      {reach === "local" && view.you.host && <p class="warning">{t.local}</p>}
      <p class="muted">
        {reach === "lan" && t.lan} {t.code} <code>{id.match(/.{4}/g)?.join(" ")}</code>
      </p>
    </div>
  );
}

export function MoveSeat() {
  const { token } = useTable().connection;
  const address = useAddress();
  return (
    <>
      <p>{t.move}</p>
      <CopyableLink url={address && `${address.url}#${token}`} label={t.privateLink} />
      <p class="warning">{t.secret}</p>
    </>
  );
}
