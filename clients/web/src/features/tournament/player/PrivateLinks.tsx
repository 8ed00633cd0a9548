import { useState } from "preact/hooks";
import { elide, isolate, strings } from "../../../locales/language";
import { isUnsaved } from "../../../state/storage";
import { Sharing } from "../../lobby/Sharing";
import { OwnLink } from "../../person/OwnLink";
import { hasCookie } from "../../person/sync";
import { Order } from "../attempt";
import { useTournament } from "../context";
import { borrowedToken, pairOf, partnerOf, useRole } from "../identity";

const t = strings(
  {
    partners: (name: string) => `${name}’s link`,
    send: (name: string) => `Send it to ${name} alone: it opens their seat all evening.`,
    invitation: "Your link for our Belote tournament:",
    replaced: "It no longer works: your partner has ended it, or the organiser has replaced it.",
    unsaved: "This browser’s storage is blocked or full: copy your link before you close this tab.",
    own: "Your own link",
    end: "End the link that I was sent",
    ends: "For now, whoever has that link can take your place while you are away. Afterwards, only your private link opens it.",
    yesEnd: "End it",
  },
  {
    partners: (name) => `Le lien ${elide("de", name)}`,
    send: (name) => `Ne l’envoyez qu’à ${name} : il ouvre sa place pendant tout le concours.`,
    invitation: "Ton lien pour notre concours de belote :",
    replaced:
      "Il ne fonctionne plus. Votre partenaire l’a désactivé, ou l’organisateur l’a remplacé.",
    unsaved:
      "Le stockage de ce navigateur est bloqué ou plein : copiez votre lien avant de fermer cet onglet.",
    own: "Votre lien",
    end: "Désactiver le lien que j’ai reçu",
    ends: "Pour l’instant, qui a ce lien peut prendre votre place en votre absence. Ensuite, seul votre lien privé l’ouvre.",
    yesEnd: "Le désactiver",
  },
);

/** The player's own link, and their partner's if it was this browser that entered them. */
export function PrivateLinks() {
  const { id, view, token, url } = useTournament();
  const { team = 0, player, bound, link_ended } = view.you ?? {};
  const other = player ? 0 : 1;
  const name = isolate(view.teams[team]?.players[other] ?? "");
  const partners = partnerOf(id, token);
  const [isOpen, setOpen] = useState(view.phase === "entries");
  // It may have been ended since.
  const isEnded = useRole(id, isOpen ? partners : undefined, name)?.role === "visitor";
  const isForgotten = isUnsaved(`player.${id}`) && !hasCookie();
  const [isOwnOpen, setOwnOpen] = useState(isForgotten);
  return (
    <>
      {partners && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{t.partners(name)}</summary>
          {isEnded ? (
            <p class="muted">{t.replaced}</p>
          ) : (
            <div class="stack">
              <p class="muted">{t.send(name)}</p>
              <Sharing
                url={`${url}#${partners}`}
                label={t.partners(name)}
                invitation={t.invitation}
              />
            </div>
          )}
        </details>
      )}
      {isForgotten && <p class="warning">{t.unsaved}</p>}
      <details open={isOwnOpen} onToggle={({ currentTarget }) => setOwnOpen(currentTarget.open)}>
        <summary>{t.own}</summary>
        <div class="stack">
          {isOwnOpen && !borrowedToken(id, "player") && <OwnLink />}
          {bound && !link_ended && pairOf(id)[0] !== token && (
            <Order does={{ type: "end_link" }} asks={[t.ends, t.yesEnd]}>
              {t.end}
            </Order>
          )}
        </div>
      </details>
    </>
  );
}
