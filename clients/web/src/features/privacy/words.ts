import { strings } from "../../locales/language";
import type { Policy } from "../../protocol";

/** A title, then its facts: `false` for one that does not hold on this server. */
type Section = [string, ...(string | false)[]];

const days = (count: number) => `${count} day${count > 1 ? "s" : ""}`;
const jours = (count: number) => `${count} jour${count > 1 ? "s" : ""}`;

export const words = strings(
  {
    summary:
      "There is no account and no advertising, and the page calls no other site. Its one cookie serves only to find your places again.",
    sections: (server: Policy): Section[] => [
      [
        "On the server",
        "For each table: its name and options, the names typed by those who came, when they came and left, and every deal, move and score.",
        "For each tournament: its name, its teams and their players’ names, the pairings and the results.",
        "For you, once you have a seat or a role: which tables and tournaments you have had a place at, on which days you came, and which browsers have used your private link. That list holds no name, and no other player sees it.",
        "Anyone who has the link can see the names, the scores and the hands already played, unless the table is locked. The link that “Share” gives for a hand, a match or a history shows that alone.",
        server.public_list &&
          "If a table’s host lists it, the home page shows everyone its link, and its name or the host’s.",
        "Chat is never saved: the last 30 messages are held in memory only.",
        "Your IP address is held in memory only, to limit floods. The server’s hosting may keep logs of its own.",
      ],
      [
        "For how long",
        `A table is deleted ${days(server.days)} after it was last used.`,
        server.lasting_days > server.days &&
          `Once two people have finished a match there, that becomes ${days(server.lasting_days)}.`,
        `A tournament, like each of its tables, is deleted ${days(server.lasting_days)} after it was last used.`,
        `The list of your places is deleted ${days(server.lasting_days)} after your last visit.`,
        "So that a mistake can be undone, each is first hidden, and erased once the server has run for one more week.",
        "Whoever runs the server may keep backups for longer.",
      ],
      [
        "In this browser",
        "Your name and settings, the keys to your seats, and your recent tables and tournaments with their players’ names.",
        "A cookie, set once you have a seat or a role, and kept for about 13 months after your last visit. It is a random key to the list of your places.",
        "The options that you last hosted with, what it takes to check recent deals, and how long your last moves took.",
        "For a tournament: the private links that you were given or gave out, and any score that is waiting to be sent.",
        server.password && "The password for creating tables, once you have given it.",
        "These stay until you clear this site’s cookies and data in your browser, which also loses the keys to your seats. What you have typed and not sent goes with the tab.",
      ],
      [
        "Erasing",
        "You can erase your name from a table: open its menu, then “More settings” and “Privacy”. The scores stand.",
        "A table’s host can delete it there, for everyone and for good.",
        "Whoever runs the server can do either for you, and can delete a tournament.",
      ],
    ],
    notice: "Legal notice",
    noNotice: "Whoever runs this server has published none.",
  },
  {
    summary:
      "Ni compte, ni publicité, et la page ne fait appel à aucun autre site. Son unique cookie ne sert qu’à retrouver vos places.",
    sections: (server) => [
      [
        "Sur le serveur",
        "Pour chaque table : son nom et ses options, les noms saisis par ceux qui y sont venus, leurs arrivées et leurs départs, et chaque donne, coup et score.",
        "Pour chaque concours : son nom, ses équipes et les noms de leurs joueurs, les tirages et les résultats.",
        "Pour vous, dès que vous avez une place ou un rôle : les tables et concours où vous en avez eu, les jours de vos visites, et les navigateurs qui ont utilisé votre lien privé. Cette liste ne contient aucun nom, et aucun autre joueur ne la voit.",
        "Toute personne qui a le lien peut voir les noms, les scores et les donnes déjà jouées, sauf si la table est verrouillée. Le lien que « Partager » donne pour une donne, une partie ou un historique ne montre rien d’autre.",
        server.public_list &&
          "Si l’hôte rend sa table publique, l’accueil montre à tous son lien, et son nom ou celui de l’hôte.",
        "La discussion n’est jamais enregistrée : ses 30 derniers messages ne sont gardés qu’en mémoire.",
        "Votre adresse IP n’est gardée qu’en mémoire, pour limiter les abus. L’hébergement du serveur peut tenir ses propres journaux.",
      ],
      [
        "Combien de temps",
        `Une table est supprimée ${jours(server.days)} après sa dernière utilisation.`,
        server.lasting_days > server.days &&
          `Dès que deux personnes y ont fini une partie, ce délai passe à ${jours(server.lasting_days)}.`,
        `Un concours, comme chacune de ses tables, est supprimé ${jours(server.lasting_days)} après sa dernière utilisation.`,
        `La liste de vos places est supprimée ${jours(server.lasting_days)} après votre dernière visite.`,
        "Pour qu’une erreur soit réparable, ces données sont d’abord masquées, puis effacées quand le serveur a fonctionné une semaine de plus.",
        "La personne qui gère le serveur peut garder des sauvegardes plus longtemps.",
      ],
      [
        "Dans ce navigateur",
        "Votre prénom et vos réglages, les clés de vos places, et vos tables et concours récents avec les noms de leurs joueurs.",
        "Un cookie, déposé dès que vous avez une place ou un rôle, et gardé environ 13 mois après votre dernière visite. C’est une clé aléatoire qui ouvre la liste de vos places.",
        "Les options de votre dernier salon, de quoi vérifier les donnes récentes, et la durée de vos derniers coups.",
        "Pour un concours : les liens privés que vous avez reçus ou distribués, et les scores en attente d’envoi.",
        server.password && "Le mot de passe pour créer des tables, une fois que vous l’avez donné.",
        "Tout cela reste jusqu’à ce que vous effaciez les cookies et les données de ce site dans votre navigateur, ce qui efface aussi les clés de vos places. Ce que vous avez saisi sans l’envoyer disparaît avec l’onglet.",
      ],
      [
        "Effacer",
        "Vous pouvez effacer votre nom d’une table : ouvrez son menu, puis « Autres réglages » et « Confidentialité ». Les scores restent.",
        "L’hôte d’une table peut l’y supprimer, pour tous et pour de bon.",
        "La personne qui gère le serveur peut faire l’un ou l’autre pour vous, et supprimer un concours.",
      ],
    ],
    notice: "Mentions légales",
    noNotice: "La personne qui gère ce serveur n’en a pas publié.",
  },
);
