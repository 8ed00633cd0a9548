import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { request } from "../net/http";
import { hideOffered, offeredToken } from "../net/identity";
import { useStore } from "../state/store";
import { lazy } from "../ui/lazy";
import { Page } from "../ui/Page";
import { carryOut } from "./commands";
import { type OpenTournament, TournamentContext, useTournament } from "./context";
import { Frame } from "./Frame";
import { Feed } from "./feed";
import { explainRefusal } from "./refusals";
import { Standings } from "./Standings";
import { keepOwnToken, kindOf, ownToken } from "./tokens";
import "./tournament.css";

const New = lazy(() => import("./organiser/New"), { prefetch: false });
const Desk = lazy(() => import("./organiser/Desk"), { prefetch: false });
const Hall = lazy(() => import("./hall/Hall"), { prefetch: false });
const Print = lazy(() => import("./hall/Print"), { prefetch: false });
const Scores = lazy(() => import("./hall/Scores"), { prefetch: false });
const Deal = lazy(() => import("./duplicate/Deal"), { prefetch: false });

/** `/organise`, and everything under `/c/ID`. */
export default function TournamentPage({ path }: { path: string }) {
  const [, , id, ...parts] = path.split("/");
  return id ? <Followed key={id} id={id} parts={parts} /> : <New />;
}

function Followed({ id, parts }: { id: string; parts: string[] }) {
  const [token] = useState(offeredToken() ?? ownToken(id, "staff") ?? ownToken(id, "player"));
  const feed = useMemo(() => new Feed(id, token), [token]);
  useLayoutEffect(() => () => feed.close(), [feed]);
  const { view, problem } = useStore(feed);
  const [url, setUrl] = useState(`${location.origin}/c/${id}`);
  useEffect(() => {
    if (!view?.you) return;
    if (view.you.role !== "visitor") keepOwnToken(id, kindOf(view.you), token);
    hideOffered();
    request<{ url: string }>(`/api/tournaments/${id}`).then((about) => setUrl(about.url));
  }, [!view]);
  if (!view) return <Page>{problem && explainRefusal(problem)}</Page>;
  const send: OpenTournament["send"] = (command) => carryOut(id, command, token);
  return (
    <TournamentContext.Provider value={{ id, view, token, url, send }}>
      <Screen parts={parts} />
    </TournamentContext.Provider>
  );
}

function Screen({ parts: [word, ...rest] }: { parts: string[] }) {
  const role = useTournament().view.you?.role;
  if (word === "hall") return <Hall />;
  if (word === "print") return <Print parts={rest} />;
  if (word === "deals") return <Deal round={Number(rest[0])} deal={Number(rest[1] ?? 1)} />;
  if (word === "scores" || (role === "helper" && word !== "play"))
    return <Scores round={Number(rest[0]) || undefined} />;
  if (role === "organiser" && word !== "play")
    return (
      <Frame>
        <Desk />
      </Frame>
    );
  return (
    <Page>
      <Standings />
    </Page>
  );
}
