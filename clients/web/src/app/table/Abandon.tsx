import { useEffect } from "preact/hooks";
import { isAway } from "../../features/people/Avatar";
import { isolate, listOf, strings } from "../../locales/language";
import { Action } from "../../session/Action";
import { inMatch, useTable } from "../../session/context";

const t = strings(
  {
    effect:
      "The match ends with no winner, and everyone goes back to the lobby, where seats and rules can be changed.",
    others: "The other players must agree.",
    away: (names: string) =>
      `Away, and so unable to agree: ${names}. For someone who is not coming back, the host can free the seat under People.`,
    abandon: "Abandon",
    keep: "Keep playing",
  },
  {
    effect:
      "La partie s’arrête sans vainqueur et tout le monde retourne au salon, où l’on peut changer de places et de règles.",
    others: "Il faut l’accord des autres joueurs.",
    away: (names) =>
      `Hors ligne, donc sans pouvoir répondre : ${names}. Si quelqu’un ne revient pas, l’hôte peut libérer sa place dans Joueurs.`,
    abandon: "Abandonner",
    keep: "Continuer à jouer",
  },
);

/** The confirmation before proposing to abandon the match. */
export function Abandon() {
  const { view, connection, open } = useTable();
  const hasOthers = view.seats.some(({ kind, id }) => kind === "human" && id !== view.you.id);
  const away = view.seats.filter(isAway).map(({ name = "" }) => isolate(name));
  useEffect(() => {
    if (!inMatch(view)) open();
  }, [view.phase]);
  function abandon() {
    open();
    connection.propose("abandon", (now) => inMatch(now) && now.matches === view.matches);
  }
  return (
    <>
      <p>
        {t.effect} {hasOthers && t.others}
      </p>
      {away.length > 0 && <p class="warning">{t.away(listOf(away))}</p>}
      <Action look="primary" does={abandon}>
        {t.abandon}
      </Action>
      <Action look="" does={() => open()}>
        {t.keep}
      </Action>
    </>
  );
}
