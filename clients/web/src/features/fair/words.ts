import { strings } from "../../locales/language";

export const t = strings(
  {
    checking: "Checking the deal…",
    unreachable: "The deal could not be checked: its record did not load.",
    retry: "Try again",
    verdicts: {
      proven: "Fair deal: all 32 cards checked, with your own cut.",
      reseeded: "Deal checked, with your own cut. It was shuffled anew after a server outage.",
      restless: "This deal was shuffled anew too often for this browser to vouch for it.",
      unbound: "This browser cannot vouch for this deal: it had no say in the shuffle.",
      uncut: "Deal checked, but without a cut from this browser.",
      unseen: "The proof adds up, but this browser has kept nothing from before the deal.",
      partly: "The deck matches its proof, but this browser did not see all 32 cards played.",
      unsure: "After a lost connection, this browser cannot vouch for this deal.",
      broken: "Warning: this deal does not match its proof.",
    },
    duplicate: "The proof adds up. A duplicate deal has no cuts: its round’s seed vouches for it.",
    how: "The server commits to a secret seed by showing its hash. Each player’s browser then adds a random cut, and the order of the cards follows from all of them.",
    findings: {
      seed: {
        passed: "The seed matches the hash that this browser saw before the deal.",
        failed: "The seed does not match the hash shown before the deal.",
        doubtful:
          "The seed is not the one promised before this browser lost its link. A server that lost its last moves draws a new one.",
        unknown: "The seed matches its hash, but this browser did not see that hash beforehand.",
      },
      deck: {
        passed: "The deck follows from the seed and the cuts.",
        failed: "The deck does not follow from the seed and the cuts.",
      },
      cut: {
        passed: "This browser’s cut was used.",
        failed: "The server left out or moved this browser’s cut, or added one of its own.",
        doubtful:
          "The cuts are not those that this browser expected. The seats may have changed while it was away.",
        unknown: "This browser has no cut in this deal.",
      },
      cards: {
        passed:
          "This browser saw all 32 cards played, each by the seat that this deck gives it to.",
        partial:
          "The cards that this browser saw are this deck’s, but it did not see all 32 played.",
        failed: "The cards, the dealer or the moves that this browser saw are not this deal’s.",
        doubtful:
          "What this browser saw before it lost its link is not this deal. A server that lost its last moves deals again.",
        unknown: "This browser saw no card of this hand at the table.",
      },
      withheld: { doubtful: "The server kept back its seed’s hash, and may have picked the deck." },
      ignored: { doubtful: "The cut was sent in good time, and the server did not take it." },
      review: {
        passed: "The hands in this review are this deck’s.",
        failed: "The hands in this review are not this deck’s.",
      },
      reseeded: {
        passed:
          "The server replaced its seed before the deal, as it must when it may have lost moves.",
        doubtful: "The server replaced its seed three times or more, and may have picked the deck.",
      },
    },
  },
  {
    checking: "Vérification de la donne…",
    unreachable: "Impossible de vérifier la donne : son relevé ne s’est pas chargé.",
    retry: "Réessayer",
    verdicts: {
      proven: "Donne honnête : 32 cartes vérifiées, avec votre coupe.",
      reseeded: "Donne vérifiée, avec votre coupe. Elle a été rebattue après une panne du serveur.",
      restless: "Cette donne a été rebattue trop souvent pour que ce navigateur la garantisse.",
      unbound: "Ce navigateur ne peut pas garantir cette donne : il n’a pas pu couper.",
      uncut: "Donne vérifiée, mais sans coupe de ce navigateur.",
      unseen: "La preuve est cohérente, mais ce navigateur n’a rien gardé d’avant la donne.",
      partly:
        "Le paquet correspond à sa preuve, mais ce navigateur n’a pas vu jouer les 32 cartes.",
      unsure: "Après une déconnexion, ce navigateur ne peut pas garantir cette donne.",
      broken: "Attention : cette donne ne correspond pas à sa preuve.",
    },
    duplicate:
      "La preuve est cohérente. En duplicate, on ne coupe pas : la graine du tour fait foi.",
    how: "Le serveur s’engage sur une graine secrète en montrant son empreinte. Le navigateur de chaque joueur ajoute ensuite une coupe au hasard, et l’ordre des cartes découle de l’ensemble.",
    findings: {
      seed: {
        passed: "La graine correspond à l’empreinte que ce navigateur a vue avant la donne.",
        failed: "La graine ne correspond pas à l’empreinte montrée avant la donne.",
        doubtful:
          "La graine n’est pas celle promise avant la déconnexion. Un serveur qui a perdu ses derniers coups en tire une autre.",
        unknown:
          "La graine correspond à son empreinte, mais ce navigateur ne l’a pas vue à l’avance.",
      },
      deck: {
        passed: "L’ordre des cartes découle bien de la graine et des coupes.",
        failed: "L’ordre des cartes ne découle pas de la graine et des coupes.",
      },
      cut: {
        passed: "La coupe de ce navigateur a bien servi.",
        failed: "Le serveur a écarté ou déplacé la coupe de ce navigateur, ou en a ajouté une.",
        doubtful:
          "Les coupes ne sont pas celles qu’attendait ce navigateur. Les places ont pu changer en son absence.",
        unknown: "Aucune coupe de ce navigateur n’a servi pour cette donne.",
      },
      cards: {
        passed:
          "Ce navigateur a vu jouer les 32 cartes, chacune depuis la place à qui ce paquet la donne.",
        partial:
          "Les cartes que ce navigateur a vues sont celles de ce paquet, mais il n’a pas vu jouer les 32.",
        failed:
          "Les cartes, le donneur ou les coups que ce navigateur a vus ne sont pas ceux de cette donne.",
        doubtful:
          "Ce que ce navigateur a vu avant la déconnexion n’est pas cette donne. Un serveur qui a perdu ses derniers coups redonne.",
        unknown: "Ce navigateur n’a vu aucune carte de cette donne à la table.",
      },
      withheld: {
        doubtful: "Le serveur a caché l’empreinte de sa graine, et a pu choisir le paquet.",
      },
      ignored: {
        doubtful: "La coupe est partie à temps, et le serveur ne l’a pas acceptée.",
      },
      review: {
        passed: "Les mains de cette analyse sont celles de ce paquet.",
        failed: "Les mains de cette analyse ne sont pas celles de ce paquet.",
      },
      reseeded: {
        passed:
          "Le serveur a changé de graine avant la donne, comme il le doit s’il a pu perdre des coups.",
        doubtful: "Le serveur a changé de graine trois fois ou plus, et a pu choisir le paquet.",
      },
    },
  },
);
