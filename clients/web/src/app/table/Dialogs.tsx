import type { ComponentChildren } from "preact";
import { Chat } from "../../features/chat/Chat";
import { Invite } from "../../features/lobby/Invite";
import { Problem } from "../../features/notices/Notices";
import { isGuest } from "../../features/people/ownName";
import { Sheet } from "../../features/scores/Sheet";
import { GUIDES } from "../../games/guides";
import { strings } from "../../locales/language";
import type { Chat as Message, Seat } from "../../protocol";
import { Action } from "../../session/Action";
import { type DialogName, useTable } from "../../session/context";
import { preferences } from "../../state/preferences";
import { useDraft } from "../../state/useDraft";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { NameField } from "../../ui/NameField";

const Menu = lazy(() => import("./Menu"));
const Later = lazy(() => import("./LaterDialogs"));

export const titles = strings<Record<DialogName, string>>(
  {
    menu: "Menu",
    people: "People",
    invite: "Invite friends",
    chat: "Chat",
    sheet: "Score sheet",
    lastTrick: "Last trick",
    auction: "The auction",
    rules: "Rules",
    options: "Table options",
    moveSeat: "Use on another device",
    privateLink: "Someone else’s link?",
    abandon: "Abandon the match",
    leave: "Leave the table?",
    privacy: "Privacy",
    name: "Your name",
  },
  {
    menu: "Menu",
    people: "Joueurs",
    invite: "Inviter des amis",
    chat: "Discussion",
    sheet: "Feuille de marque",
    lastTrick: "Dernier pli",
    auction: "Les enchères",
    rules: "Règles",
    options: "Options de la table",
    moveSeat: "Utiliser sur un autre appareil",
    privateLink: "Le lien de quelqu’un d’autre ?",
    abandon: "Abandonner la partie",
    leave: "Quitter la table ?",
    privacy: "Confidentialité",
    name: "Votre prénom",
  },
);

const t = strings(
  {
    done: "Continue",
    yourTurn: "Your turn: back to the table",
  },
  {
    done: "Continuer",
    yourTurn: "À vous de jouer : retour à la table",
  },
);

interface Props {
  name: DialogName;
  seat?: Seat;
  messages: Message[];
  /** Resolves to whether the table took the name. */
  onName: (name: string) => Promise<boolean>;
  /** Notices that must not wait for the dialog to close. */
  children: ComponentChildren;
}

/** Whichever dialog is open over the table. */
export function Dialogs({ name, seat, messages, onName, children }: Props) {
  const { view, open } = useTable();
  const { Rules } = GUIDES[view.options.game];
  const contents: Record<DialogName, ComponentChildren> = {
    menu: <Menu />,
    people: <Later name="people" seat={seat} />,
    invite: <Invite />,
    chat: <Chat messages={messages} />,
    sheet: <Sheet />,
    lastTrick: <Later name="lastTrick" />,
    auction: <Later name="auction" />,
    rules: <Rules terms={{ ...view.options, fixture: view.fixture }} />,
    options: <Later name="options" />,
    moveSeat: <Later name="moveSeat" />,
    privateLink: <Later name="privateLink" />,
    abandon: <Later name="abandon" />,
    leave: <Later name="leave" />,
    privacy: <Later name="privacy" />,
    name: <NameForm onName={onName} />,
  };
  return (
    <Dialog key={name} title={titles[name]} wide={name === "rules"} onClose={() => open()}>
      <div class="recall" role="status">
        {view.legal && !view.proposal && (
          <Action look="small primary" does={() => open()}>
            {t.yourTurn}
          </Action>
        )}
        {children}
      </div>
      {contents[name]}
      <Problem />
    </Dialog>
  );
}

function NameForm({ onName }: Pick<Props, "onName">) {
  const { you } = useTable().view;
  const [name, setName, drop] = useDraft(
    "name",
    isGuest(you.name) ? preferences.value.name : you.name,
  );
  return (
    <form
      class="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await onName(name.trim())) drop();
      }}
    >
      <NameField value={name} onInput={setName} asked />
      <button type="submit" class="button primary large">
        {t.done}
      </button>
    </form>
  );
}
