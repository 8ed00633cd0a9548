import { Link } from "../../browser/router";
import { strings } from "../../locales/language";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";

const t = strings(
  {
    effect: "The hand is not over. You keep your seat, and can come back from the home page.",
    stay: "Stay at the table",
    leave: "Go to the home page",
  },
  {
    effect:
      "La donne n’est pas finie. Vous gardez votre place, et pourrez revenir depuis l’accueil.",
    stay: "Rester à la table",
    leave: "Aller à l’accueil",
  },
);

/** The logo is within a slip of the finger, so in the middle of a hand it asks first. */
export function Leave() {
  const { open } = useTable();
  return (
    <>
      <p>{t.effect}</p>
      <Action look="primary" does={() => open()}>
        {t.stay}
      </Action>
      <Link href="/" class="button">
        {t.leave}
      </Link>
    </>
  );
}
