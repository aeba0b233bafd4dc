// The games that wait for this device: counted in the tab's title, and on the app's badge.
import { effect } from "@preact/signals";
import { home, turns } from "../state";
import { stored } from "../stored";
import { request } from "./http";
import { atScorepad, root } from "./root";

const POLL_MS = 30_000;

/** Only a device that has been invited to a table can be waited for. */
const invited = stored("invited", false);

export const refreshTurns = (): Promise<void> =>
  request<string[]>("GET", `${root}api/turns`).then(
    (tables) => {
      turns.value = tables;
    },
    () => {},
  );

export function followTurns(): void {
  effect(() => {
    const tables = home.value?.tables;
    if (!tables) return;
    invited.value = tables.some((table) => table.shared && !table.winners);
    turns.value = tables.flatMap((table) => (table.your_turn ? [table.id] : [])).reverse();
  });
  effect(() => {
    if (home.value || turns.value.length)
      navigator.setAppBadge?.(turns.value.length).catch(() => {});
  });
  const poll = () => root && invited.value && refreshTurns();
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
  if (atScorepad) poll();
}
