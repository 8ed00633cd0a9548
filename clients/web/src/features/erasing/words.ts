import { strings } from "../../locales/language";

export const words = strings(
  {
    privacy: "Privacy",
    erase: "Erase my name",
    confirmErasure: "Yes, erase it",
    erased: (pseudonym: string) => `The name is erased. “${pseudonym}” stands in its place.`,
    confirmDeletion: "Yes, delete it",
  },
  {
    privacy: "Confidentialité",
    erase: "Effacer mon nom",
    confirmErasure: "Oui, l’effacer",
    erased: (pseudonym) => `Le nom est effacé. « ${pseudonym} » le remplace.`,
    confirmDeletion: "Oui, supprimer",
  },
);
