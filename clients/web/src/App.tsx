import { useLayoutEffect } from "preact/hooks";
import { preferences } from "./preferences";
import { useStore } from "./store";
import { Page } from "./ui/Page";

export function App() {
  const { language, fourColours } = useStore(preferences);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.deck = fourColours ? "four" : "two";
  }, [language, fourColours]);
  return <Page>Rebelote</Page>;
}
