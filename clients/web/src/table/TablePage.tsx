import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../errors";
import { words } from "../game/words";
import { strings } from "../language";
import { Connection, type TableState } from "../net/connection";
import { prefer, preferences } from "../preferences";
import type { Command, Seat, View } from "../protocol";
import { Link } from "../router";
import { useStore } from "../store";
import { Page } from "../ui/Page";
import { Chat, ChatPeek, useChat } from "./Chat";
import { type DialogName, inMatch, type Table, TableContext } from "./context";
import { Dialogs, titles } from "./Dialogs";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { Notices, Problem } from "./Notices";
import { firstCommands, type Opening, takeOpening } from "./opening";
import { Spectators } from "./People";
import { Sheet } from "./Sheet";
import { Toolbar } from "./Toolbar";
import { useMedia, useWakeLock } from "./useDevice";
import "./table.css";

const t = strings(
  {
    guest: "Guest",
    table: "Belote table",
    lobby: "Lobby",
    joining: "Joining the table…",
    shuffling: "Shuffling…",
    shut: "This table is not open",
    home: "Back to the home page",
    side: "Score sheet and chat",
  },
  {
    guest: "Invité",
    table: "Table de belote",
    lobby: "Salon",
    joining: "Connexion à la table…",
    shuffling: "On bat les cartes…",
    shut: "Cette table n’est pas ouverte",
    home: "Retour à l’accueil",
    side: "Feuille de marque et discussion",
  },
);

/** The page at a table's link: the lobby, then the game. */
export function TablePage({ id }: { id: string }) {
  const connection = useMemo(
    () => new Connection(id, () => preferences.value.name || t.guest),
    [id],
  );
  useLayoutEffect(() => () => connection.close(), [connection]);
  const state = useStore(connection);
  const [opening, setOpening] = useState(() => takeOpening(id));
  const dealing = opening === "practice" || opening === "bots";

  useEffect(() => {
    if (!state.online || !dealing) return;
    (async () => {
      for (const command of firstCommands(opening)) if (!(await connection.send(command))) break;
      setOpening(undefined);
    })();
  }, [state.online]);

  if (state.shutOut) {
    return (
      <Page title={t.shut}>
        <div class="message stack">
          <h1>{t.shut}</h1>
          <p role="alert">{explain(state.shutOut)}</p>
          <Link href="/" class="button primary">
            {t.home}
          </Link>
        </div>
      </Page>
    );
  }
  if (!state.view || dealing) {
    return (
      <Page title={t.table}>
        <div class="message stack" role="status">
          <h1 class="waiting">{dealing ? t.shuffling : t.joining}</h1>
          {state.problem && <p>{explain(state.problem)}</p>}
        </div>
      </Page>
    );
  }
  return <Room connection={connection} state={state} view={state.view} opening={opening} />;
}

interface RoomProps {
  connection: Connection;
  state: TableState;
  view: View;
  opening?: Opening;
}

function Room({ connection, state, view, opening }: RoomProps) {
  const [dialog, setDialog] = useState<{ name?: DialogName; seat?: Seat; next?: Command }>({});
  const roomy = useMedia("(min-width: 64rem) and (min-height: 34rem)");
  const chat = useChat(state.chat, view.you.id, roomy || dialog.name === "chat");
  useWakeLock(inMatch(view));

  const table: Table = {
    id: connection.id,
    view,
    connection,
    send: (command) => connection.send(command),
    open: (name, seat) => setDialog({ name, seat }),
    sendNamed(command) {
      if (preferences.value.name) connection.send(command);
      else setDialog({ name: "name", next: command });
    },
  };

  async function rename(name: string) {
    if (!(await connection.send({ type: "rename", name }))) return;
    prefer({ name });
    setDialog({});
    if (dialog.next) connection.send(dialog.next);
  }

  useEffect(() => {
    if (opening === "lobby") table.sendNamed({ type: "sit", seat: 0 });
  }, []);

  const lobby = view.phase === "lobby";
  const title = view.legal && !state.pending ? `● ${words.yourTurn}` : lobby ? t.lobby : t.table;
  return (
    <TableContext.Provider value={table}>
      <Page full title={title} tools={<Toolbar roomy={roomy} unread={chat.unread} />}>
        <div class="room">
          <div class="room-main">
            <Notices online={state.online} />
            {lobby ? (
              <Lobby />
            ) : (
              <>
                <h1 class="sr-only">{t.table}</h1>
                <Game state={state} />
              </>
            )}
            <ChatPeek message={chat.latest} />
            {!dialog.name && <Problem />}
          </div>
          {roomy && (
            <section class="room-side" aria-label={t.side}>
              {!lobby && (
                // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
                <div class="panel side-sheet" tabIndex={0}>
                  <h2>{titles.sheet}</h2>
                  <Sheet />
                </div>
              )}
              <Spectators />
              <div class="panel side-chat">
                <h2>{titles.chat}</h2>
                <Chat messages={chat.messages} />
              </div>
            </section>
          )}
        </div>
        {dialog.name && (
          <Dialogs name={dialog.name} seat={dialog.seat} messages={chat.messages} onName={rename} />
        )}
      </Page>
    </TableContext.Provider>
  );
}
