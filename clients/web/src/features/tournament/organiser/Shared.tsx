/** The links that the organiser keeps or gives out. */
import { useState } from "preact/hooks";
import { isolate, strings } from "../../../locales/language";
import { recall, remember } from "../../../state/storage";
import { reachWords, Sharing } from "../../lobby/Sharing";
import { Order } from "../attempt";
import { useTournament } from "../context";
import { keepSpare } from "../identity";
import { memberOf, newToken } from "./links";

const t = strings(
  {
    keep: "Keep your private link",
    own: "Your private link",
    secret:
      "It leads back to this desk, even if this browser is lost. Send it to yourself alone: whoever has it runs the tournament.",
    kept: "I have kept it",
    ownMessage: (name: string) => `Organiser’s private link for ${name}:`,
    open: "The link for everyone",
    toEnter: "With it, people enter by themselves and follow the results.",
    toFollow: "With it, anyone follows the tables and the standings.",
    qrOf: "The tournament’s link as a QR code",
    openMessage: (name: string) => `Belote tournament, ${name}:`,
    replace: "Replace my link",
    ends: "Your link will stop working everywhere, and this browser gets a new one. The links that you gave to others stay as they are.",
    yesReplace: "Replace it",
  },
  {
    keep: "Gardez votre lien privé",
    own: "Votre lien privé",
    secret:
      "Il ramène à ce bureau, même si vous perdez ce navigateur. Envoyez-le à vous-même seulement : qui l’a dirige le concours.",
    kept: "Je l’ai gardé",
    ownMessage: (name) => `${name}, lien privé de l’organisateur :`,
    open: "Le lien pour tous",
    toEnter: "Avec lui, chacun s’inscrit et suit les résultats.",
    toFollow: "Avec lui, chacun suit les tables et le classement.",
    qrOf: "Le lien du concours en code QR",
    openMessage: (name) => `Concours de belote, ${name} :`,
    replace: "Remplacer mon lien",
    ends: "Votre lien ne fonctionnera plus nulle part, et ce navigateur en reçoit un nouveau. Ceux que vous avez donnés ne changent pas.",
    yesReplace: "Le remplacer",
  },
);

/** Stays at the top of the desk until the organiser says that the link is safe. */
export function KeepYourLink() {
  const key = `link-kept.${useTournament().id}`;
  const [isKept, setKept] = useState(recall<boolean>(key));
  if (isKept) return null;
  function dismiss() {
    remember(key, true);
    setKept(true);
  }
  return (
    <section class="panel stack keep-link">
      <h2>{t.keep}</h2>
      <Secret />
      <button type="button" class="button" onClick={dismiss}>
        {t.kept}
      </button>
    </section>
  );
}

export function OwnLink() {
  const { id, view } = useTournament();
  // The token is made and kept here, so that an answer that is lost locks nobody out.
  const replacement = () =>
    ({ type: "organiser", member: memberOf(keepSpare(id, newToken())) }) as const;
  return (
    <details class="fold">
      <summary>{t.own}</summary>
      <div class="stack">
        <Secret />
        {!view.you?.co && (
          <Order does={replacement} asks={[t.ends, t.yesReplace]}>
            {t.replace}
          </Order>
        )}
      </div>
    </details>
  );
}

function Secret() {
  const { view, url, token } = useTournament();
  return (
    <>
      <p>{t.secret}</p>
      <Sharing
        url={`${url}#${token}`}
        label={t.own}
        invitation={t.ownMessage(isolate(view.name))}
      />
    </>
  );
}

export function PublicLink() {
  const { id, view, url, reach } = useTournament();
  return (
    <section class="panel stack">
      <h2>{t.open}</h2>
      <p class="muted">{view.entries_open ? t.toEnter : t.toFollow}</p>
      <Sharing
        url={url}
        label={t.open}
        invitation={t.openMessage(isolate(view.name))}
        qr={{ src: `/api/tournaments/${id}/qr.svg`, alt: t.qrOf }}
      />
      {(reach === "local" || reach === "lan") && <p class="warning">{reachWords[reach]}</p>}
    </section>
  );
}
