/** Giving one's private link to another browser, and opening someone else's. */
import { isolate, strings } from "../language";
import { CopyableLink } from "../lobby/Sharing";
import { useAbout } from "../net/useAbout";
import { Action } from "../table/Action";
import { useTable } from "../table/context";

const t = strings(
  {
    privateLink: "Your private link",
    move: "Open this link in the other browser or device, and your seat and cards will be there.",
    secret: "Keep it to yourself: whoever has it can play as you.",
    already: (name: string) =>
      `You are ${name} at this table, and the private link that you opened is for another place.`,
    kept: (name: string) =>
      `If you use it, this browser still remembers ${name}, and the menu leads back.`,
    stay: (name: string) => `Stay as ${name}`,
    use: "Use the link in this tab",
  },
  {
    privateLink: "Votre lien privé",
    move: "Ouvrez ce lien dans l’autre navigateur ou appareil : votre place et vos cartes y seront.",
    secret: "Gardez-le pour vous : qui l’a peut jouer à votre place.",
    already: (name) =>
      `Vous êtes ${name} à cette table, et le lien privé que vous avez ouvert mène à une autre place.`,
    kept: (name) =>
      `Si vous l’utilisez, ce navigateur n’oublie pas ${name} : le menu permet d’y revenir.`,
    stay: (name) => `Rester ${name}`,
    use: "Utiliser le lien dans cet onglet",
  },
);

export function MoveSeat() {
  const { id, view, connection } = useTable();
  const { url } = useAbout(id, connection.value.online) ?? {};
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
