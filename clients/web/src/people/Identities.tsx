/** Being more than one person in one browser, and being in a browser that will forget. */
import { elide, isolate, strings } from "../language";
import type { Connection } from "../net/connection";
import { holdsPlace, isForgottenWithTab, placesAt, tokenFor } from "../net/identity";
import { Reminder } from "../notices/Notice";
import { Action } from "../table/Action";
import { useTable } from "../table/context";
import { Icon } from "../ui/Icon";

const t = strings(
  {
    already: (name: string) =>
      `You are ${name} at this table, and the private link that you opened is for another place.`,
    kept: (name: string) =>
      `If you use it, this browser still remembers ${name}, and the menu leads back.`,
    stay: (name: string) => `Stay as ${name}`,
    use: "Use the link in this tab",
    become: (name: string) => `Continue as ${name}`,
    unsaved: "This browser’s storage is blocked or full: close this tab and it forgets your place.",
    link: "Keep my private link",
  },
  {
    already: (name) =>
      `Vous êtes ${name} à cette table, et le lien privé que vous avez ouvert mène à une autre place.`,
    kept: (name) =>
      `Si vous l’utilisez, ce navigateur n’oublie pas ${name} : le menu permet d’y revenir.`,
    stay: (name) => `Rester ${name}`,
    use: "Utiliser le lien dans cet onglet",
    become: (name) => `Continuer en tant ${elide("que", name)}`,
    unsaved:
      "Le stockage de ce navigateur est bloqué ou plein : fermez cet onglet et il oubliera votre place.",
    link: "Garder mon lien privé",
  },
);

/** The question that a private link raises in a browser which has a place already. */
export function PrivateLink() {
  const { view, connection, open } = useTable();
  const { offered } = connection.value;
  const name = isolate(view.you.name);
  return (
    <>
      <p>{t.already(name)}</p>
      <p>{t.kept(name)}</p>
      <Action look="primary" does={() => open()}>
        {t.stay(name)}
      </Action>
      <Action look="" does={() => offered && connection.become(offered)}>
        {t.use}
      </Action>
    </>
  );
}

/** A button for each other person whom this browser has been at the table. */
export function OtherPlaces({ connection, look = "" }: { connection: Connection; look?: string }) {
  const current = connection.token ?? tokenFor(connection.id);
  const others = placesAt(connection.id).filter(({ token }) => token !== current);
  return (
    <>
      {others.map(({ token, name }) => (
        <button
          key={token}
          type="button"
          class={`button ${look}`}
          onClick={() => connection.become(token)}
        >
          <Icon name="turn" /> {t.become(isolate(name))}
        </button>
      ))}
    </>
  );
}

export function Unsaved() {
  const { id, view, open } = useTable();
  return (
    <Reminder topic="unsaved" text={holdsPlace(view) && isForgottenWithTab(id) && t.unsaved}>
      <Action look="small primary" does={() => open("moveSeat")}>
        {t.link}
      </Action>
    </Reminder>
  );
}
