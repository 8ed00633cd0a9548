import type { ComponentChildren } from "preact";
import { Store } from "../state/store";

/** `visit` counts arrivals: a private link pasted over a table's own changes only the fragment. */
export const route = new Store({ path: location.pathname, visit: 0 });

const arrive = () => route.update({ path: location.pathname, visit: route.value.visit + 1 });

/**
 * Dialogs share one spare entry in the history, for Back to spend. One that is closed some other
 * way leaves the entry to the next, since taking it out would race with whatever follows.
 */
let isOnSpare = history.state?.spare === true;
let closeDialog: (() => void) | undefined;

addEventListener("popstate", () => {
  const wasOnSpare = isOnSpare;
  isOnSpare = history.state?.spare === true;
  if (location.pathname !== route.value.path || location.hash) arrive();
  else if (closeDialog) closeDialog();
  else if (wasOnSpare && !isOnSpare) history.back();
});

/** Have Back call `close` instead of leaving the page, until the function returned is called. */
export function catchBack(close: () => void): () => void {
  if (!isOnSpare) history.pushState({ ...history.state, spare: true }, "");
  isOnSpare = true;
  closeDialog = close;
  return () => {
    if (closeDialog === close) closeDialog = undefined;
  };
}

export function navigate(path: string): void {
  const state = { ...history.state, spare: false };
  if (isOnSpare || path === location.pathname) history.replaceState(state, "", path);
  else history.pushState(state, "", path);
  isOnSpare = false;
  arrive();
  scrollTo(0, 0);
}

interface LinkProps {
  href: string;
  class?: string;
  onClick?: () => void;
  /** Called in place of following the link in this tab. */
  instead?: () => void;
  children: ComponentChildren;
}

/** A link within the site, followed without loading the page again. */
export function Link(props: LinkProps) {
  function follow(event: MouseEvent) {
    props.onClick?.();
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (props.instead) props.instead();
    else navigate(props.href);
  }
  return (
    <a href={props.href} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}
