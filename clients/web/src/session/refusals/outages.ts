import { strings } from "../../locales/language";

const t = strings(
  {
    offline: "The server cannot be reached. Check your connection and try again.",
    unreachable:
      "The server does not answer: it is down, or you are offline. The page keeps trying.",
    no_websockets:
      "The server answers, but WebSockets do not get through. Try another network, or ask whoever runs the server to check its proxy.",
  },
  {
    offline: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
    unreachable:
      "Le serveur ne répond pas : il est arrêté, ou vous êtes hors ligne. La page continue d’essayer.",
    no_websockets:
      "Le serveur répond, mais les WebSockets ne passent pas. Essayez un autre réseau, ou demandez à qui gère le serveur de vérifier son proxy.",
  },
);

/** The words for a server that cannot be reached, if this code means that. */
export const outageText = (code?: string): string | undefined => t[code as keyof typeof t];
