/** Reaching someone who is not looking: a vibration, and a notification made by the page itself. */

const BUZZ_MS = [120, 80, 120];

/** Browsers offer both only on HTTPS and on localhost. */
export const canNotify = "Notification" in window && "serviceWorker" in navigator;

if (canNotify) {
  // `notifications.js` asks which tab is at the table.
  navigator.serviceWorker.onmessage = ({ ports }) => ports[0]?.postMessage(location.pathname);
}

export function vibrate(): void {
  // Before the first tap, browsers refuse with a warning.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
}

/** Ask the person's permission, and say whether notifications can now be shown. */
export async function allowNotifications(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await navigator.serviceWorker.register("/notifications.js");
  await navigator.serviceWorker.ready;
  return true;
}

/** One at a time, so that closing a notification never overtakes showing it. */
let queue: Promise<unknown> = Promise.resolve();

/** Show the one notification that leads to `path`; with no text, close it. */
export function notify(path: string, text?: string): void {
  if (!canNotify || Notification.permission !== "granted") return;
  async function change() {
    const worker = await navigator.serviceWorker.getRegistration();
    // Chrome lets a hidden page vibrate only through its notification.
    const options = { tag: path, icon: "/icon-192.png", renotify: true, vibrate: BUZZ_MS };
    if (text) return worker?.showNotification(text, options);
    for (const shown of (await worker?.getNotifications({ tag: path })) ?? []) shown.close();
  }
  queue = queue.then(change).catch(() => {});
}
