import type { ComponentChildren } from "preact";
import { Store } from "./store";

/** `visit` counts arrivals: a private link pasted over a table's own changes only the fragment. */
export const route = new Store({ path: location.pathname, visit: 0 });

const arrive = () => route.update({ path: location.pathname, visit: route.value.visit + 1 });

addEventListener("popstate", arrive);

export function navigate(path: string): void {
  history.pushState(null, "", path);
  arrive();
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
