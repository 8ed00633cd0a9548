import type { english } from "./rulesEnglish";

export const french: typeof english = {
  intro:
    "La belote se joue à deux contre deux, les partenaires face à face. Un joueur choisit l’atout, et son équipe doit alors faire plus de points que l’autre. La première équipe à 501 gagne la partie.",
  contents: "Sommaire",
  titles: {
    cards: "Les cartes",
    bidding: "La donne et la prise",
    playing: "Jouer un pli",
    bonuses: "Belote et annonces",
    scoring: "Le décompte",
    house: "Règles maison",
    tips: "Conseils",
    questions: "Questions",
  },
  cards:
    "On joue avec 32 cartes, du 7 à l’as. Le 10 vient juste après l’as et, à l’atout, le valet et le 9 passent en tête. Le plus petit atout bat toutes les cartes des autres couleurs.",
  trumpOrder: "À l’atout : l’ordre des cartes et leurs points",
  plainOrder: "Dans les autres couleurs",
  points: "points",
  total:
    "Les cartes valent 152 points. Le dernier pli en ajoute 10, le dix de der, soit 162 en tout.",
  deal: "On tourne dans le sens inverse des aiguilles d’une montre, en commençant à droite du donneur. Chacun reçoit cinq cartes, puis on en retourne une.",
  bidding: [
    ["Premier tour.", "Chacun à son tour prend à la couleur de la retourne, ou passe."],
    [
      "Second tour.",
      "Si les quatre ont passé, chacun peut choisir l’une des trois autres couleurs, ou passer encore. Si personne ne prend, le joueur suivant redonne.",
    ],
    ["Le preneur", "ramasse la retourne, et l’on distribue le reste : chacun a huit cartes."],
  ],
  yourHand: "Votre main",
  turned: "Retourne",
  take: "Une belle prise : à cœur, vous avez les deux meilleurs atouts et un troisième, avec un as à côté.",
  playing:
    "Le joueur à droite du donneur entame de la carte qu’il veut, et chacun en ajoute une. Le plus fort atout remporte le pli ou, à défaut, la plus forte carte de la couleur demandée. Le gagnant rejoue. Dans ces exemples, l’atout est cœur et les cartes permises sont relevées.",
  trick: "Déjà joué",
  allowed: "permis",
  barred: "interdit",
  duties: {
    follow: [
      "Fournir.",
      "Si vous avez de la couleur demandée, vous devez en jouer, sans obligation de monter, sauf à l’atout.",
    ],
    trump: [
      "Couper.",
      "Si vous ne pouvez pas fournir et qu’un adversaire est maître, vous devez couper. Sans atout, jouez ce que vous voulez.",
    ],
    overtrump: [
      "Monter à l’atout.",
      "Quand vous jouez atout, vous devez battre le plus fort du pli si vous le pouvez, même celui de votre partenaire.",
    ],
    undertrump: [
      "Sous-couper.",
      "Si vous ne pouvez ni fournir ni surcouper l’adversaire qui est maître, vous devez quand même jouer atout.",
    ],
    partner: [
      "Partenaire maître ? Inutile de couper.",
      "Si vous ne pouvez pas fournir, vous pouvez vous défausser. Ici, l’as est celui de votre partenaire.",
    ],
  },
  belote:
    "Le roi et la dame d’atout dans la même main valent 20 points, imprenables. La table annonce « Belote » quand vous jouez la première carte, et « Rebelote » à la seconde.",
  declarations:
    "Les suites d’une même couleur (dans l’ordre 7, 8, 9, 10, valet, dame, roi, as) et les carrés comptent aussi. La table les annonce pour vous, et montre celles qui comptent après le premier pli.",
  combinations: {
    belote: "Belote : 20",
    tierce: "Tierce : 20",
    quarte: "Quarte : 50",
    quinte: "Quinte, cinq ou plus : 100",
    jacks: "Carré de valets : 200",
    nines: "Carré de 9 : 150",
    aces: "Carré d’as, de 10, de rois ou de dames : 100",
  },
  best: "Seule l’équipe qui a la meilleure annonce marque, et elle marque toutes les siennes. À valeur égale, le carré bat la suite ; viennent ensuite la plus haute carte, l’atout, puis le premier à parler. Une carte ne peut pas servir à la fois dans un carré et dans une suite.",
  scoring:
    "Chaque équipe additionne ses plis, le dix de der, ses annonces et sa belote. On compare ensuite les totaux.",
  outcomes: [
    [
      "Contrat rempli.",
      "Les preneurs ont plus : chacun marque son total. À 100 contre 62, on marque 100 et 62.",
    ],
    [
      "Dedans.",
      "Les preneurs ont moins : la défense marque 162 et les annonces qui comptent. À 70 contre 92, on marque 0 et 162.",
    ],
    [
      "Litige.",
      "Les totaux sont égaux : la défense marque le sien, et les points des preneurs iront à la prochaine équipe qui gagne une donne. Si la partie s’achève avant, ils sont perdus.",
    ],
    [
      "Capot.",
      "Une équipe fait les huit plis : elle marque 252. Les preneurs y ajoutent leurs annonces, si elles comptent ; la défense, celles de l’une ou l’autre équipe.",
    ],
  ],
  match:
    "La belote reste toujours à l’équipe qui l’avait. La partie s’achève après la donne où une équipe atteint 501, ou 1001 si l’hôte préfère. Si les deux y arrivent, le meilleur score l’emporte ; à égalité, on joue une donne de plus.",
  house:
    "Chaque famille a sa belote. L’hôte peut changer ces règles avant la partie, à la vue de tous.",
  houseRules: [
    ["Sans annonces.", "Suites et carrés ne comptent pas. La belote vaut toujours 20."],
    [
      "Sans sous-coupe.",
      "Si vous ne pouvez ni fournir ni surcouper un adversaire, jouez ce que vous voulez.",
    ],
    [
      "Scores arrondis.",
      "Chaque donne est arrondie à la dizaine la plus proche : le capot vaut donc 250.",
    ],
  ],
  tips: [
    [
      "Comptez avant de prendre.",
      "Le valet, deux autres atouts et un as suffisent le plus souvent. N’oubliez pas que la retourne sera pour vous.",
    ],
    [
      "Votre équipe a pris ? Jouez atout.",
      "Quand les adversaires n’en ont plus, ils ne peuvent plus couper vos as.",
    ],
    ["En défense, faites vos as sans tarder,", "et évitez de jouer atout."],
    [
      "Chargez les plis de votre partenaire.",
      "S’il est sûr de gagner, donnez-lui un 10. Sur un pli perdu, mettez votre plus petite carte.",
    ],
    ["Comptez les atouts.", "Il n’y en a que huit, et votre dernier peut valoir le dix de der."],
  ],
  questions: [
    [
      "Les donnes sont-elles truquées ?",
      "Non, et vous n’avez pas à nous croire sur parole. Avant chaque donne, le serveur s’engage sur une graine secrète tirée au hasard. Le navigateur de chaque joueur y ajoute sa propre coupe : personne ne peut donc choisir les cartes. Après la donne, votre navigateur vérifie la preuve et affiche le résultat sous le score.",
    ],
    [
      "Pourquoi ai-je si peu de jeu ?",
      "Ici, les cartes sont battues à chaque donne. Autour d’une vraie table, on se contente souvent de couper : les couleurs restent groupées et les mains sont plus belles.",
    ],
    [
      "Les robots voient-ils mes cartes ?",
      "Non. Quel que soit leur niveau, ils ne savent que ce qu’une personne verrait à leur place.",
    ],
    [
      "Pourquoi ne puis-je pas jouer cette carte ?",
      "Une carte grisée est interdite par l’une des obligations ci-dessus. Touchez-la : la table vous dit laquelle.",
    ],
    [
      "Et si je perds la connexion ?",
      "Rouvrez le même lien : votre place et vos cartes vous attendent. Au bout d’une minute, un robot vous remplace jusqu’à votre retour.",
    ],
    [
      "Est-ce de la coinche ?",
      "Non, c’est la belote classique : on prend ou on passe, sans enchères chiffrées ni contre.",
    ],
  ],
};
