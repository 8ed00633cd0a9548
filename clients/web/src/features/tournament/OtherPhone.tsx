import { strings } from "../../locales/language";

export const t = strings(
  {
    question: "Playing, but on another phone?",
    short: "Your seat?",
    link: "Open the private link that you were sent, on this phone. It brings you to your seat.",
    lost: "If you do not have it here, ask the organiser to send a new one to this phone.",
  },
  {
    question: "Vous jouez, mais sur un autre téléphone ?",
    short: "Votre place ?",
    link: "Ouvrez sur ce téléphone le lien privé que vous avez reçu : il vous mène à votre place.",
    lost: "Si vous ne l’avez pas ici, demandez à l’organisateur d’en envoyer un autre sur ce téléphone.",
  },
);

export function WayToSeat() {
  return (
    <p>
      {t.link} {t.lost}
    </p>
  );
}

/** For a player whom this browser does not know. Nobody can claim a tournament's seat. */
export function OtherPhone() {
  return (
    <details class="panel">
      <summary>{t.question}</summary>
      <WayToSeat />
    </details>
  );
}
