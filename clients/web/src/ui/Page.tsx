import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Link } from "../browser/router";
import { language, strings } from "../locales/language";
import { prefer } from "../state/preferences";
import "./page.css";

const t = strings(
  { other: "Français", home: "Rebelote, home page" },
  { other: "English", home: "Rebelote, accueil" },
);

export function LanguageSwitch() {
  const other = language() === "en" ? "fr" : "en";
  return (
    <button
      type="button"
      class="button quiet small"
      lang={other}
      onClick={() => prefer({ language: other })}
    >
      {t.other}
    </button>
  );
}

interface Props {
  title?: string;
  /** Fill the window and never scroll, as a card table does. */
  full?: boolean;
  /** Buttons for the top bar, in place of the language switch. */
  tools?: ComponentChildren;
  /** What the logo does, in place of leading home. */
  onLogo?: () => void;
  children: ComponentChildren;
}

/** The frame of every screen: the top bar, the tab's title and `<main>`. */
export function Page({ title, full, tools = <LanguageSwitch />, onLogo, children }: Props) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Rebelote` : "Rebelote";
  }, [title]);
  return (
    <div class={full ? "page full" : "page"}>
      <header class="top-bar">
        <Link href="/" class="brand" instead={onLogo}>
          <img src="/icon.svg" alt="" width="28" height="28" />
          <span aria-hidden="true">Rebelote</span>
          <span class="sr-only">{t.home}</span>
        </Link>
        {tools}
      </header>
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}
