// A service worker, since Android's Chrome shows notifications through nothing else.
// It handles no request and stores nothing.

/** Bring the table's tab to the front, or open one. */
async function returnTo(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const paths = await Promise.all(tabs.map(pathOf));
  const tab = tabs[paths.indexOf(path)];
  return tab ? tab.focus() : clients.openWindow(path);
}

/** A tab's `url` is the one that it loaded, which it may have left since. So it is asked. */
function pathOf(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage("path", [port2]);
    // A frozen tab does not answer.
    setTimeout(() => resolve(new URL(tab.url).pathname), 300);
  });
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification.tag));
});
