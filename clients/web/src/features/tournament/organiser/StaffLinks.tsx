/** The links that the organiser gives to those who help. */
import { isolate, strings } from "../../../locales/language";
import type { Role } from "../../../protocol";
import { Sharing } from "../../lobby/Sharing";
import { Order } from "../attempt";
import { useTournament } from "../context";
import { useHeldLinks } from "./links";

const t = strings(
  {
    elsewhere: "One was made in another browser, and still works.",
    yesReplace: "Replace it",
    yesStop: "End it",
  },
  {
    elsewhere: "Un lien créé dans un autre navigateur fonctionne encore.",
    yesReplace: "Le remplacer",
    yesStop: "Le supprimer",
  },
);

const helper = strings(
  {
    title: "A helper’s link",
    can: "It can only type scores.",
    make: "Make a helper’s link",
    replace: "Replace the helper’s link",
    stop: "End the helper’s link",
    ends: "The link that the helper has now will stop working.",
    message: (name: string) => `To type the scores of ${name}:`,
  },
  {
    title: "Un lien d’assistant",
    can: "Il ne permet que de saisir les scores.",
    make: "Créer un lien d’assistant",
    replace: "Remplacer le lien d’assistant",
    stop: "Supprimer le lien d’assistant",
    ends: "Le lien actuel de l’assistant ne fonctionnera plus.",
    message: (name) => `${name}, pour saisir les scores :`,
  },
);

const coOrganiser = strings(
  {
    title: "A co-organiser’s link",
    can: "It runs the tournament as you do, but cannot delete it or replace your link.",
    make: "Make a co-organiser’s link",
    replace: "Replace the co-organiser’s link",
    stop: "End the co-organiser’s link",
    ends: "The co-organiser’s link will stop working, and so will a helper’s link made with it.",
    message: (name: string) => `To run ${name} with me:`,
  },
  {
    title: "Un lien de co-organisateur",
    can: "Il dirige le concours comme vous, sans pouvoir le supprimer ni remplacer votre lien.",
    make: "Créer un lien de co-organisateur",
    replace: "Remplacer le lien de co-organisateur",
    stop: "Supprimer le lien de co-organisateur",
    ends: "Le lien du co-organisateur ne fonctionnera plus, ni un lien d’assistant créé avec lui.",
    message: (name) => `${name}, pour l’organiser avec moi :`,
  },
);

export function StaffLink({ type }: { type: "helper" | "co_organiser" }) {
  const { view, url } = useTournament();
  const words = type === "helper" ? helper : coOrganiser;
  const isIt = ({ role, co }: Role) => (type === "helper" ? role === "helper" : co);
  const exists = Object.values(view.links ?? {}).some(isIt);
  const held = useHeldLinks().find(isIt);
  const invitation = words.message(isolate(view.name));
  return (
    <section class="panel stack">
      <h2>{words.title}</h2>
      <p class="muted">
        {words.can} {exists && !held && t.elsewhere}
      </p>
      {held && <Sharing url={`${url}#${held.token}`} label={words.title} invitation={invitation} />}
      <Order does={{ type }} asks={exists ? [words.ends, t.yesReplace] : undefined}>
        {exists ? words.replace : words.make}
      </Order>
      {exists && (
        <Order does={{ type, on: false }} asks={[words.ends, t.yesStop]}>
          {words.stop}
        </Order>
      )}
    </section>
  );
}
