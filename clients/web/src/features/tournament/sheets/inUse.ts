/** All that the first screen knows of waiting scores: whether to load the part that sends them. */
import { rememberedKeys } from "../../../state/storage";
import { Store } from "../../../state/store";

export const tournamentsWithSheets = () =>
  rememberedKeys().flatMap((key) => key.match(/^sheets\.(.+)/)?.[1] ?? []);

export const outboxUse = new Store({ isNeeded: false });

function look(): void {
  if (tournamentsWithSheets().length) outboxUse.update({ isNeeded: true });
}

look();
addEventListener("storage", look);
