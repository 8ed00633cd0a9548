import { useLayoutEffect } from "preact/hooks";
import { route } from "./browser/router";
import { gameOf } from "./game/games";
import { Home } from "./home/Home";
import { strings } from "./language";
import { preferences } from "./state/preferences";
import { useStore } from "./state/store";
import { TablePage } from "./table/TablePage";
import { lazy } from "./ui/lazy";
import { Page } from "./ui/Page";

const History = lazy(() => import("./history/History"));
const Review = lazy(() => import("./review/Review"));

const t = strings({ rules: "The rules of Belote" }, { rules: "Les règles de la belote" });

export function App() {
  const { language, fourColours } = useStore(preferences);
  const { path, visit } = useStore(route);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.deck = fourColours ? "four" : "two";
  }, [language, fourColours]);

  const [, id, part, digits] = path.match(/^\/t\/([^/]+)(?:\/(hands|history)(?:\/(\d+))?)?/) ?? [];
  const number = digits ? Number(digits) : undefined;
  if (id && part === "history") return <History key={path} id={id} number={number} />;
  if (id && number !== undefined) return <Review key={path} tableId={id} hand={number} />;
  if (id) return <TablePage key={visit} id={id} />;
  const { Lesson, Rules } = gameOf();
  if (path === "/learn") return <Lesson />;
  if (path !== "/rules") return <Home />;
  return (
    <Page title={t.rules}>
      <h1 class="page-title">{t.rules}</h1>
      <Rules />
    </Page>
  );
}
