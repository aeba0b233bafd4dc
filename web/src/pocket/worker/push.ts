// The service worker's part in notifications: it shows them, and a tap opens the table.

// The project is checked against the DOM's types, which have no service worker.
interface Page {
  url: string;
  focus(): Promise<unknown>;
}
type Lasting = { waitUntil(work: Promise<unknown>): void };
type Pushed = Lasting & {
  data: { json(): { title: string; body: string; table: string; count: number } };
};
declare const self: {
  addEventListener(type: "push", listener: (event: Pushed) => void): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<Page[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

export function showNotifications(): void {
  self.addEventListener("push", (event) => {
    const { title, body, table, count } = event.data.json();
    navigator.setAppBadge?.(count).catch(() => {});
    // With one tag for a table, a newer notification takes the place of the last.
    const options = {
      body,
      tag: table,
      renotify: true,
      icon: "icon-192.png",
      data: `#/table/${table}`,
    };
    event.waitUntil(self.registration.showNotification(title, options));
  });
  self.addEventListener("notificationclick", (event) => {
    const url = self.registration.scope + event.notification.data;
    event.notification.close();
    const pages = self.clients.matchAll({ type: "window" });
    event.waitUntil(
      pages.then(
        (all) => all.find((page) => page.url === url)?.focus() ?? self.clients.openWindow(url),
      ),
    );
  });
}
