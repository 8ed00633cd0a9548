import { strings } from "../../locales/language";

export const t = strings(
  {
    title: "Your private link",
    move: "Open this link in another browser or device, and all your tables, seats and tournaments will be there too.",
    secret: "Keep it to yourself: whoever has it can play as you, at every table.",
    qr: "QR code",
    qrAlt: "QR code of your private link",
    homeScreen:
      "Rebelote on an iPhone’s home screen counts as another browser: paste the link there, under “Join a table”.",
    local: "Another device cannot open this link: the server listens on this computer alone.",
    lan: "This link works on the same Wi-Fi only.",
    nothing: "This browser has no table yet. Ask for the link in the one where you have played.",
    replace: "Replace the link",
    replaceAsks:
      "The old link will stop working, and every other browser that opened it will lose the places that it brought.",
    replaced: "The old link no longer works. This is the new one.",
    retry: "Try again",
    bring: "Bring your tables here?",
    shared:
      "This browser and the one that gave this link will share all their tables, seats and tournaments from now on.",
    ownOnly:
      "Go on only if you took this link from a device of your own. If someone sent it to you, they could play as you and see your cards.",
    yes: "It is my own link: bring my tables",
    no: "No, go to the home page",
    before: "Played in Safari before?",
    fetch:
      "On the home screen, Rebelote does not see Safari’s tables. In Safari, choose “Use on another device” under “Your tables”, copy the link, and paste it below.",
  },
  {
    title: "Votre lien privé",
    move: "Ouvrez ce lien dans un autre navigateur ou appareil : toutes vos tables, vos places et vos concours y seront aussi.",
    secret: "Gardez-le pour vous : qui l’a peut jouer à votre place, à toutes vos tables.",
    qr: "Code QR",
    qrAlt: "Code QR de votre lien privé",
    homeScreen:
      "Sur l’écran d’accueil d’un iPhone, Rebelote compte comme un autre navigateur : collez-y le lien, sous « Rejoindre une table ».",
    local: "Un autre appareil ne peut pas ouvrir ce lien : le serveur n’écoute que cet ordinateur.",
    lan: "Ce lien ne fonctionne que sur le même Wi-Fi.",
    nothing:
      "Ce navigateur n’a pas encore de table. Demandez le lien dans celui où vous avez joué.",
    replace: "Remplacer le lien",
    replaceAsks:
      "L’ancien lien ne fonctionnera plus, et tout autre navigateur qui l’a ouvert perdra les places qu’il lui avait apportées.",
    replaced: "L’ancien lien ne fonctionne plus. Voici le nouveau.",
    retry: "Réessayer",
    bring: "Retrouver vos tables ici ?",
    shared:
      "Ce navigateur et celui qui a donné ce lien partageront désormais toutes leurs tables, leurs places et leurs concours.",
    ownOnly:
      "Ne continuez que si vous avez pris ce lien sur l’un de vos appareils. Si quelqu’un vous l’a envoyé, il pourrait jouer à votre place et voir vos cartes.",
    yes: "C’est mon lien : retrouver mes tables",
    no: "Non, aller à l’accueil",
    before: "Vous avez déjà joué dans Safari ?",
    fetch:
      "Sur l’écran d’accueil, Rebelote ne voit pas les tables de Safari. Dans Safari, choisissez « Utiliser sur un autre appareil » sous « Vos tables », copiez le lien et collez-le ci-dessous.",
  },
);
