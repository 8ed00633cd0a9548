/** The links that the organiser keeps or gives out. */
import { useState } from "preact/hooks";
import { isolate, strings } from "../../language";
import { reachWords, Sharing } from "../../lobby/Sharing";
import { recall, remember } from "../../state/storage";
import { useTournament } from "../context";
import { Order } from "./attempt";
import { useHeldLinks } from "./links";

const t = strings(
  {
    keep: "Keep your private link",
    own: "Your private link",
    secret:
      "It is the only way back to this desk from another browser, and it cannot be replaced. Send it to yourself alone: whoever has it runs the tournament.",
    kept: "I have kept it",
    ownMessage: (name: string) => `Organiser’s private link for ${name}:`,
    open: "The link for everyone",
    toEnter: "With it, people enter by themselves and follow the results.",
    toFollow: "With it, anyone follows the tables and the standings.",
    qrOf: "The tournament’s link as a QR code",
    openMessage: (name: string) => `Belote tournament, ${name}:`,
    helper: "A helper’s link",
    helps: "It can only type scores.",
    elsewhere: "One was made in another browser, and still works.",
    make: "Make a helper’s link",
    replace: "Replace the helper’s link",
    stop: "End the helper’s link",
    ends: "The link that the helper has now will stop working.",
    yesReplace: "Replace it",
    yesStop: "End it",
    helperMessage: (name: string) => `To type the scores of ${name}:`,
  },
  {
    keep: "Gardez votre lien privé",
    own: "Votre lien privé",
    secret:
      "Lui seul ramène à ce bureau depuis un autre navigateur, et il ne se remplace pas. Envoyez-le à vous-même seulement : qui l’a dirige le concours.",
    kept: "Je l’ai gardé",
    ownMessage: (name) => `${name}, lien privé de l’organisateur :`,
    open: "Le lien pour tous",
    toEnter: "Avec lui, chacun s’inscrit et suit les résultats.",
    toFollow: "Avec lui, chacun suit les tables et le classement.",
    qrOf: "Le lien du concours en code QR",
    openMessage: (name) => `Concours de belote, ${name} :`,
    helper: "Un lien d’assistant",
    helps: "Il ne permet que de saisir les scores.",
    elsewhere: "Un lien créé dans un autre navigateur fonctionne encore.",
    make: "Créer un lien d’assistant",
    replace: "Remplacer le lien d’assistant",
    stop: "Supprimer le lien d’assistant",
    ends: "Le lien actuel de l’assistant ne fonctionnera plus.",
    yesReplace: "Le remplacer",
    yesStop: "Le supprimer",
    helperMessage: (name) => `${name}, pour saisir les scores :`,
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
  return (
    <details class="fold">
      <summary>{t.own}</summary>
      <div class="stack">
        <Secret />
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

export function HelperLink() {
  const { view, url } = useTournament();
  const exists = Object.values(view.links ?? {}).some(({ role }) => role === "helper");
  const held = useHeldLinks().find(({ role }) => role === "helper");
  const invitation = t.helperMessage(isolate(view.name));
  return (
    <section class="panel stack">
      <h2>{t.helper}</h2>
      <p class="muted">
        {t.helps} {exists && !held && t.elsewhere}
      </p>
      {held && <Sharing url={`${url}#${held.token}`} label={t.helper} invitation={invitation} />}
      <Order does={{ type: "helper" }} asks={exists ? [t.ends, t.yesReplace] : undefined}>
        {exists ? t.replace : t.make}
      </Order>
      {exists && (
        <Order does={{ type: "helper", on: false }} asks={[t.ends, t.yesStop]}>
          {t.stop}
        </Order>
      )}
    </section>
  );
}
