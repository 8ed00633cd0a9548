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

const Review = lazy(() => import("./review/Review"));

const t = strings({ rules: "The rules of Belote" }, { rules: "Les règles de la belote" });

export function App() {
  const { language, fourColours } = useStore(preferences);
  const { path, visit } = useStore(route);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.deck = fourColours ? "four" : "two";
  }, [language, fourColours]);

  const [, id, hand] = path.match(/^\/t\/([^/]+)(?:\/hands\/(\d+))?/) ?? [];
  if (id && hand) return <Review key={path} tableId={id} hand={Number(hand)} />;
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
