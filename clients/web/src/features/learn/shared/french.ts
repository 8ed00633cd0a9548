import type { english } from "./english";

export const french: typeof english = {
  contents: "Sommaire",
  titles: {
    cards: "Les cartes",
    bidding: "La donne et les enchères",
    system: "Enchérir avec les robots",
    playing: "Jouer un pli",
    special: "Sans atout et tout atout",
    belote: "La belote",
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
  yourHand: "Votre main",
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
      "Si vous ne pouvez pas fournir et qu’un adversaire est maître, vous devez couper. Si vous n’avez pas d’atout, jouez ce que vous voulez.",
    ],
    trumpToWin: [
      "Couper.",
      "Si vous ne pouvez pas fournir et qu’un adversaire est maître, vous devez couper si vous avez un atout qui bat sa carte.",
    ],
    overtrump: [
      "Monter à l’atout.",
      "Quand l’atout est demandé, ou que vous ne pouvez pas fournir et qu’un adversaire a coupé et reste maître, vous devez monter si vous le pouvez. À l’atout demandé, on monte même sur son partenaire.",
    ],
    undertrump: [
      "Sous-couper.",
      "Si vous ne pouvez ni fournir ni surcouper l’adversaire qui est maître, vous devez quand même jouer atout.",
    ],
    discard: [
      "Inutile de sous-couper.",
      "Si vous ne pouvez ni fournir ni surcouper l’adversaire qui est maître, jouez ce que vous voulez.",
    ],
    overPartner: [
      "Monter aussi sur son partenaire.",
      "Ici, votre partenaire a coupé du 10. Vous pouvez vous défausser mais, si vous jouez atout, il faut monter si vous le pouvez.",
    ],
    underPartner: [
      "Inutile de monter sur son partenaire.",
      "Ici, votre partenaire a coupé du 10. Vous ne pouvez pas fournir : tout est permis, même un atout plus faible.",
    ],
    partner: [
      "Partenaire maître ? Inutile de couper.",
      "Si vous ne pouvez pas fournir, vous pouvez vous défausser. Ici, l’as est celui de votre partenaire.",
    ],
  },
  belote:
    "Le roi et la dame d’atout dans la même main valent 20 points, imprenables. La table dit « Belote » quand vous jouez la première carte, et « Rebelote » à la seconde.",
  declarations:
    "Les suites d’une même couleur (dans l’ordre 7, 8, 9, 10, valet, dame, roi, as) et les carrés sont des annonces. La table les fait pour vous, et montre celles qui comptent après le premier pli.",
  combinations: {
    belote: "Belote : 20",
    tierce: "Tierce : 20",
    quarte: "Quarte : 50",
    quinte: "Quinte, cinq ou plus : 100",
    jacks: "Carré de valets : 200",
    nines: "Carré de 9 : 150",
    aces: "Carré d’as, de 10, de rois ou de dames : 100",
  },
  best: "Seule l’équipe qui a la meilleure annonce compte les siennes, et elle les compte toutes ; celles de l’autre sont battues. À valeur égale, le carré bat la suite, et les carrés vont dans l’ordre as, 10, rois, dames. Entre deux suites l’emportent la plus haute carte, l’atout, puis le premier à parler. Une carte ne peut pas servir à la fois dans un carré et dans une suite.",
  house:
    "Chaque famille a sa belote, et les règlements se contredisent. Cette page suit les choix ci-dessous.",
  byHost: "L’hôte peut les changer avant la partie, à la vue de tous.",
  byOrganiser: "L’organisateur les a fixés pour tout le concours.",
  toTarget: (target) =>
    `La partie s’achève après la donne où une équipe atteint ${target}. Si les deux y arrivent, le meilleur score l’emporte ; à égalité, on joue une donne de plus.`,
  inHands: (hands) =>
    `La partie se joue en ${hands > 1 ? `${hands} donnes` : "une donne"}, sans compter celles où tout le monde passe. Le meilleur score l’emporte ; à égalité, la partie est nulle.`,
  inDuplicate: (hands) =>
    `La partie se joue en ${hands > 1 ? `${hands} donnes` : "une donne"}, même si tout le monde passe. On la gagne en faisant mieux que les équipes qui ont les mêmes cartes aux autres tables.`,
  lastHand: "L’organisateur peut l’écourter, en déclarant la dernière donne.",
  rounded: "Les scores de chaque donne sont arrondis à la dizaine la plus proche, le 5 au-dessus.",
  examples: ["Par exemple", "Preneurs", "Défense"],
  otherwise: "Variante :",
  meanings: {
    declarations: [
      "suites et carrés ne comptent pas, mais la belote, si.",
      "les suites et les carrés comptent aussi.",
    ],
    undertrump: [
      "si vous ne pouvez ni fournir ni surcouper un adversaire, jouez ce que vous voulez.",
      "si vous ne pouvez ni fournir ni surcouper un adversaire, il faut quand même jouer atout.",
    ],
    rounding: ["on marque au point près.", "chaque donne est arrondie à la dizaine."],
    overtrump_partner: [
      "si vous ne pouvez pas fournir et que votre partenaire est maître, tout est permis, même un atout plus faible.",
      "si vous choisissez de couper après votre partenaire, il faut monter si vous le pouvez.",
    ],
    hold_litige: [
      "à égalité, chaque équipe marque aussitôt son total.",
      "à égalité, les points des preneurs attendent la prochaine équipe qui gagne une donne.",
    ],
    special_trumps: [
      "on ne demande que les quatre couleurs.",
      "on peut aussi jouer sans atout, ou avec l’ordre de l’atout dans chaque couleur.",
    ],
    outscore: [
      "il suffit aux preneurs d’atteindre leur contrat.",
      "les preneurs doivent aussi faire plus que la défense.",
    ],
    cards_only: [
      "la belote et les annonces éventuelles comptent pour le contrat.",
      "la belote et les annonces éventuelles ne comptent pas pour le contrat.",
    ],
    bid_only: [
      "on marque les points des cartes en plus du contrat.",
      "une donne vaut son contrat, quels que soient les points faits.",
    ],
  },
  tips: [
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
  rigged: "Les donnes sont-elles truquées ?",
  proven:
    "Non, et vous n’avez pas à nous croire sur parole. Avant chaque donne, le serveur s’engage sur une graine secrète tirée au hasard. Le navigateur de chaque joueur y ajoute sa propre coupe : personne ne peut donc choisir les cartes. Après la donne, votre navigateur vérifie la preuve. Il vous avertit aussitôt d’un échec, et l’analyse de la donne montre le résultat.",
  fixedBeforehand:
    "En duplicate, toutes les tables jouent les mêmes donnes. Après le tour, votre navigateur vérifie qu’elles étaient fixées d’avance, sans pouvoir prouver qu’elles sont dues au hasard.",
  questions: [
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
      "Que fait « Étaler mon jeu » ?",
      "Quand c’est à vous d’entamer et que tous les plis restants sont sûrement à vous, ce bouton montre vos cartes et termine la donne.",
    ],
    [
      "Et si je perds la connexion ?",
      "Rouvrez le même lien : votre place et vos cartes vous attendent. Si d’autres personnes jouent encore, un robot vous remplace au bout d’une minute, sauf si l’hôte préfère vous attendre. S’il n’y a que des robots avec vous, la partie vous attend.",
    ],
  ],
};
