import type { Policy } from "../protocol";

/** What whoever runs the server has chosen. It comes with the page, so nothing waits for it. */
export const server: Policy = JSON.parse(document.body.dataset.policy as string);
