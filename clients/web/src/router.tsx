import type { ComponentChildren } from "preact";
import { Store } from "./store";

export const route = new Store({ path: location.pathname });

addEventListener("popstate", () => route.update({ path: location.pathname }));

export function navigate(path: string): void {
  history.pushState(null, "", path);
  route.update({ path: location.pathname });
  scrollTo(0, 0);
}

/** A link within the site, followed without loading the page again. */
export function Link(props: { href: string; class?: string; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return (
    <a href={props.href} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}
