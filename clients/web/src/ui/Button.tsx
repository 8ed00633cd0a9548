import type { ComponentProps } from "preact";

/** `look` has its further classes. It submits a form only where its `type` says so. */
export function Button({ look = "", ...props }: ComponentProps<"button"> & { look?: string }) {
  return <button type="button" class={`button ${look}`} {...props} />;
}
