import type { english } from "./rulesEnglish";

export const french: typeof english = {
  intro:
    "La belote se joue à deux contre deux, les partenaires face à face. Un joueur choisit l’atout, et son équipe doit alors faire plus de points que l’autre.",
  deal: "On tourne dans le sens inverse des aiguilles d’une montre, en commençant à droite du donneur. Chacun reçoit cinq cartes, puis on en retourne une.",
  bidding: [
    ["Premier tour.", "Chacun à son tour prend à la couleur de la retourne, ou passe."],
    [
      "Second tour.",
      "Si les quatre ont passé, chacun peut choisir l’une des trois autres couleurs, ou passer encore en disant « Deux ». Si personne ne prend, le joueur suivant redonne.",
    ],
    ["Le preneur", "ramasse la retourne, et l’on distribue le reste : chacun a huit cartes."],
  ],
  turned: "Retourne",
  take: "Une belle prise : à cœur, vous avez les deux meilleurs atouts et un troisième, avec un as à côté.",
  scoring: ({ declarations }) =>
    `Chaque équipe additionne ses plis, le dix de der${declarations ? ", ses annonces" : ""} et sa belote. On compare ensuite les totaux. La belote reste toujours à l’équipe qui l’avait.`,
  outcomes: ({ declarations, hold_litige, fixture }) => [
    ["Contrat rempli.", "Les preneurs ont plus : chacun marque son total."],
    [
      "Dedans.",
      `Les preneurs ont moins : la défense marque 162${declarations ? " et les annonces qui comptent" : ""}.`,
    ],
    [
      "Litige.",
      hold_litige && fixture?.duplicate
        ? "Les totaux sont égaux : la défense marque le sien, et les points des preneurs ne vont à personne."
        : hold_litige
          ? "Les totaux sont égaux : la défense marque le sien, et les points des preneurs iront à la prochaine équipe qui gagne une donne. Si la partie s’achève avant, ils sont perdus."
          : "Les totaux sont égaux : chaque équipe marque le sien, et rien n’est remis en jeu.",
    ],
    [
      "Capot.",
      `Une équipe fait les huit plis : elle marque les 162 et 90 de plus, soit 252.${declarations ? " Les preneurs y ajoutent leurs annonces, si elles comptent, et celles de la défense sont perdues. La défense y ajoute celles de l’une ou l’autre équipe." : ""}`,
    ],
  ],
  example: (points) => (points > 162 ? "Tous les plis" : `${points} contre ${162 - points}`),
  tip: [
    "Comptez avant de prendre.",
    "Le valet, deux autres atouts et un as suffisent le plus souvent. N’oubliez pas que la retourne sera pour vous.",
  ],
  question: [
    "Est-ce de la coinche ?",
    "Non, c’est la belote classique : on prend ou on passe, sans enchères chiffrées ni contre. La contrée et la coinche se choisissent sur l’accueil, ou dans le salon.",
  ],
};
