/** Between a player's link and their place: taking it for this browser, or asking for it. */
import { useLayoutEffect } from "preact/hooks";
import { isolate, strings } from "../../../locales/language";
import type { Tournament } from "../../../protocol";
import { notePlace } from "../../../session/identity";
import { Page } from "../../../ui/Page";
import { useAttempt } from "../attempt";
import { useTournament } from "../context";
import { borrowedToken, drop, exchange, isForAnother } from "../identity";
import { nameOf, openTableOf } from "../lookups";
import { forgetTrip } from "../trips";
import "./binding.css";

const t = strings(
  {
    opening: "Opening your place…",
    again: "Try again",
    whose: (name: string) => `Are you ${name}?`,
    takes: "This link opens that player’s place and cards, and ties them to this browser.",
    itIsMe: "Yes, it is my place",
    notMe: "No, leave it",
    asking: "Asking your other browser…",
    answer: "This place is open in another browser. Agree there, if it shows this number:",
    closed:
      "If that browser is closed, stay on this page. The place comes here in a few seconds, or a minute after you left your table.",
    moved: "Your place is in another browser",
    why: "Your link was opened there. If that was not you, whoever sent it may have seen your cards.",
    back: "Bring it back here",
    backAlone: "That was not me: bring it back and end the link",
    leave: "Leave it there",
  },
  {
    opening: "Ouverture de votre place…",
    again: "Réessayer",
    whose: (name) => `Êtes-vous ${name} ?`,
    takes: "Ce lien ouvre sa place et ses cartes, et les attache à ce navigateur.",
    itIsMe: "Oui, c’est ma place",
    notMe: "Non, ne pas y toucher",
    asking: "On demande à votre autre navigateur…",
    answer: "Cette place est ouverte dans un autre navigateur. Acceptez-y, s’il montre ce numéro :",
    closed:
      "S’il est fermé, restez sur cette page. La place arrive ici dans quelques secondes, ou une minute après que vous avez quitté votre table.",
    moved: "Votre place est dans un autre navigateur",
    why: "Votre lien y a été ouvert. Si ce n’était pas vous, la personne qui l’a envoyé a pu voir vos cartes.",
    back: "La ramener ici",
    backAlone: "Ce n’était pas moi : la ramener et désactiver le lien",
    leave: "La laisser là-bas",
  },
);

/** With real cards a link shows nothing secret, so it may be open anywhere. */
export function mustBind({ you, real_cards }: Tournament): boolean {
  const hasPlace = you?.role === "player" || you?.role === "single";
  return you?.role === "link" || (hasPlace && !you.bound && !real_cards);
}

export function Binding() {
  const { id, view, token = "", send } = useTournament();
  const { asking, moved, team } = view.you ?? {};
  const { attempt, busy, problem } = useAttempt();
  const isDoubtful = borrowedToken(id, "player") === token || isForAnother(id, token);

  const bind = (end_link?: boolean) =>
    attempt(async () => {
      const answer = await send({ type: "bind", end_link });
      const table = openTableOf(view, team);
      if (table) notePlace(table, token);
      forgetTrip();
      exchange(id, token, answer.token as string);
    });

  useLayoutEffect(() => {
    if (!asking && !moved && !isDoubtful) bind();
  }, []);

  const choice = (words: string, does: () => void, look = "") => (
    <button type="button" class={`button ${look}`} aria-disabled={busy} onClick={does}>
      {words}
    </button>
  );
  const leave = () => drop(id, "player");
  let title = t.opening;
  let body = problem && choice(t.again, () => bind(), "primary");
  if (asking) {
    title = t.asking;
    body = (
      <>
        <p>{t.answer}</p>
        <p class="request-code">{asking}</p>
        <p class="muted">{t.closed}</p>
        {choice(t.leave, leave, "quiet")}
      </>
    );
  } else if (moved) {
    title = t.moved;
    body = (
      <>
        <p>{t.why}</p>
        {choice(t.back, () => bind(), "primary")}
        {choice(t.backAlone, () => bind(true))}
        {choice(t.leave, leave, "quiet")}
      </>
    );
  } else if (isDoubtful) {
    title = t.whose(isolate(nameOf(view, view.you ?? {})));
    body = (
      <>
        <p>{t.takes}</p>
        {choice(t.itIsMe, () => bind())}
        {choice(t.notMe, leave, "primary")}
      </>
    );
  }
  return (
    <Page title={title}>
      <div class="message stack" aria-live="polite">
        <h1 class={asking || !body ? "waiting" : undefined}>{title}</h1>
        {problem}
        {body}
      </div>
    </Page>
  );
}
