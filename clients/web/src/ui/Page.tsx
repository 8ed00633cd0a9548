import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import LANGUAGES from "#words/languages";
import t from "#words/ui/page";
import { Link } from "../browser/router";
import { language } from "../locales/language";
import { type Language, prefer } from "../state/preferences";
import { Button } from "./Button";
import "./page.css";

/** It offers the next language in turn, since a phone's top bar has room for one. */
export function LanguageSwitch() {
  const tags = Object.keys(LANGUAGES) as Language[];
  const next = tags[(tags.indexOf(language()) + 1) % tags.length] as Language;
  return (
    <Button look="quiet small" lang={next} onClick={() => prefer({ language: next })}>
      {LANGUAGES[next].name}
    </Button>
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

/** A page that says one thing. */
export function Message(props: { title: string; waiting?: boolean; children?: ComponentChildren }) {
  return (
    <Page title={props.title}>
      <div class="message stack" aria-live="polite">
        <h1 class={props.waiting ? "waiting" : undefined}>{props.title}</h1>
        {props.children}
      </div>
    </Page>
  );
}
