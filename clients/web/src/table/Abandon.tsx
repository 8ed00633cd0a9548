import { useEffect } from "preact/hooks";
import { strings } from "../language";
import { Action } from "./Action";
import { inMatch, useTable } from "./context";

const t = strings(
  {
    effect:
      "The match ends with no winner, and everyone goes back to the lobby, where seats and rules can be changed.",
    others: "The other players must agree.",
    abandon: "Abandon",
    keep: "Keep playing",
  },
  {
    effect:
      "La partie s’arrête sans vainqueur et tout le monde retourne au salon, où l’on peut changer de places et de règles.",
    others: "Il faut l’accord des autres joueurs.",
    abandon: "Abandonner",
    keep: "Continuer à jouer",
  },
);

/** The confirmation before proposing to abandon the match. */
export function Abandon() {
  const { view, connection, open } = useTable();
  const hasOthers = view.seats.some(({ kind, id }) => kind === "human" && id !== view.you.id);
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
      <Action look="primary" does={abandon}>
        {t.abandon}
      </Action>
      <Action look="" does={() => open()}>
        {t.keep}
      </Action>
    </>
  );
}
