import type { Stems } from "../../../games/contree/doubleStems";
import type { english } from "./rulesEnglish";

export const french = ({ stem, Stem }: Stems): typeof english => ({
  intro: ({ game }) =>
    `La ${game === "coinche" ? "coinche" : "contrée"} est une belote aux enchères, à deux contre deux, les partenaires face à face. Le plus offrant choisit l’atout, et son équipe doit alors faire les points promis.`,
  deal: `On tourne dans le sens inverse des aiguilles d’une montre, en commençant à droite du donneur. Chacun reçoit ses huit cartes, sans retourne. À son tour, chacun enchérit, passe ou ${stem}e.`,
  bidding: ({ special_trumps }, highest) => [
    [
      "Enchérir,",
      `c’est demander un nombre de points et ${special_trumps ? "une couleur, sans atout ou tout atout" : "une couleur"} : « 90 cœur » promet que votre équipe fera 90 points à l’atout cœur. On va de dix en dix, de 80 à ${highest}, toujours au-dessus de la dernière enchère. Aucune couleur ne l’emporte sur une autre.`,
    ],
    ["Le capot", "est la plus haute enchère. Il promet les huit plis."],
    [
      "Passer",
      "n’empêche pas de parler au tour suivant. Si les quatre passent d’emblée, le joueur suivant redonne.",
    ],
    [
      `${Stem}er`,
      `une enchère adverse, à son tour, c’est parier qu’elle va chuter. Plus personne ne peut enchérir. Chacun des deux preneurs passe alors, ou sur${stem}e.`,
    ],
    [
      "Les enchères s’arrêtent",
      `après trois passes sur une enchère, dès qu’elle est sur${stem}ée, ou quand elle est ${stem}ée et que les deux preneurs ont passé. La dernière enchère devient le contrat.`,
    ],
  ],
  special:
    "La table écrit SA pour sans atout, et TA pour tout atout. Dans ces deux contrats, on ne coupe pas : la plus forte carte de la couleur demandée l’emporte, et qui ne peut pas fournir joue ce qu’il veut. Les cartes valent toujours 152 points.",
  noTrumpOrder: "Sans atout : dans chaque couleur",
  noTrumpDuty: ["À sans atout, il suffit de fournir,", "sans obligation de monter."],
  allTrumpOrder: "Tout atout : dans chaque couleur",
  allTrumpDuty: [
    "À tout atout, il faut fournir et monter",
    "si on le peut, même sur son partenaire.",
  ],
  specialBelote:
    "Il n’y a pas de belote à sans atout. À tout atout, le roi et la dame de chaque couleur en font une.",
  specialDeclarations:
    "À sans atout, le carré d’as vaut 200, celui de 10 vaut 150, et ceux de rois, de dames, de valets et de 9 valent 100, dans cet ordre. À tout atout, rien ne change.",
  contract: ({ declarations, cards_only, outscore }) => {
    const extras = declarations ? "la belote et les annonces" : "la belote";
    return [
      "Les points d’une équipe sont ses cartes et le dix de der, et 90 de plus pour un capot, les huit plis, soit 252.",
      `Les preneurs doivent atteindre leur contrat, ${cards_only ? "sans compter" : "en comptant"} ${extras}.`,
      outscore
        ? `Ils doivent aussi faire plus que la défense, en comptant ${extras} de chaque équipe.`
        : "Ils n’ont pas besoin de faire plus que la défense.",
      "Avec tous les plis, le contrat est toujours rempli ; sans aucun pli, il chute.",
    ].join(" ");
  },
  outcomes: ({ declarations }) => {
    const plus = declarations ? ", plus les annonces qui comptent, de l’une ou l’autre équipe" : "";
    return [
      [
        "Contrat rempli.",
        `Chaque équipe marque ses points${declarations ? " et ses annonces" : ""}, et les preneurs y ajoutent leur contrat. Sans aucun pli, la défense ne marque rien, sauf une belote.`,
      ],
      [
        "Dedans, ou contrat chuté.",
        `La défense marque 160 et le contrat${plus}. Les preneurs ne marquent rien, sauf une belote.`,
      ],
      [
        `${Stem}é.`,
        `Seule l’équipe qui gagne la donne marque : 160 et le contrat${plus}, le tout fois deux. Sur${stem}é, c’est fois quatre.`,
      ],
      [
        "Capot demandé.",
        `Il vaut 500${plus} : pour les preneurs s’ils font tous les plis, sinon pour la défense. Il peut aussi être ${stem}é et sur${stem}é.`,
      ],
    ];
  },
  bidOnly: ({ declarations }) => [
    [
      "Seul le contrat se marque.",
      `Contrat rempli, il va aux preneurs ; contrat chuté (dedans), à la défense. Le capot demandé vaut 250.${declarations ? " Les annonces n’ajoutent rien au score." : ""}`,
    ],
    [`${Stem}é,`, `il compte double ; sur${stem}é, quadruple.`],
  ],
  belote:
    "Quoi qu’il arrive, la belote ajoute 20 à l’équipe qui l’avait. Elle n’est jamais multipliée.",
  example: ({ bid, multiplier, points, belote }) => {
    const doubled = multiplier === 4 ? ` sur${stem}é` : multiplier === 2 ? ` ${stem}é` : "";
    const made =
      points > 162 ? "tous les plis" : `${points} points${belote ? " et la belote" : ""}`;
    return `${bid === 250 ? "Capot" : bid}${doubled}, avec ${made}`;
  },
  tip: [
    "Écoutez les enchères.",
    "Qui a nommé une couleur en a sans doute le valet ou le 9, et qui l’a soutenue a des as, ou l’autre.",
  ],
  question: [
    "Contrée ou coinche : quelle différence ?",
    "Les noms changent d’une région à l’autre. Ici, c’est le même jeu avec d’autres règles maison. La coinche se joue d’ordinaire avec annonces, sans atout et tout atout, et ses preneurs doivent aussi dépasser la défense.",
  ],
});
