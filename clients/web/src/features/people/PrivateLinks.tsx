/** Opening a link that leads to one seat, in a browser that has another. */
import { isolate, strings } from "../../locales/language";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";

const t = strings(
  {
    already: (name: string) =>
      `You are ${name} at this table, and the private link that you opened is for another place.`,
    kept: (name: string) =>
      `If you use it, this browser still remembers ${name}, and the menu leads back.`,
    stay: (name: string) => `Stay as ${name}`,
    use: "Use the link in this tab",
  },
  {
    already: (name) =>
      `Vous êtes ${name} à cette table, et le lien privé que vous avez ouvert mène à une autre place.`,
    kept: (name) =>
      `Si vous l’utilisez, ce navigateur n’oublie pas ${name} : le menu permet d’y revenir.`,
    stay: (name) => `Rester ${name}`,
    use: "Utiliser le lien dans cet onglet",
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
