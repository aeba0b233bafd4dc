// Whether this tab hosts guests. The code for that loads only once it does.
import { computed, signal } from "@preact/signals";
import { rootPath } from "../net/root";
import { sharedCode } from "../pocket/connection";
import { relayUrl } from "../pocket/site";
import { showError } from "../state";
import type { RelayLine } from "./line";
import { ownRoom, visited } from "./rooms";

/** In the tab's own storage, so that it goes on hosting on the scorepad and after a reload. */
const HOSTS = `vegas-hosts ${rootPath}`;

const line = signal<RelayLine | null>(null);

/** The room in which guests find this page's table just now. */
export const openRoom = computed(
  () => visited ?? (line.value?.status.value === "open" ? ownRoom.value.room : undefined),
);
/** The code of the error for which guests cannot reach this tab. */
export const cutOffBy = computed(() => (line.value?.isDown ? line.value.trouble : undefined));

export function host(): void {
  if (!relayUrl || visited) return;
  import("./hosting").then((hosting) => {
    line.value = hosting.line;
    sessionStorage.setItem(HOSTS, "yes");
  }, showError);
}

export function hostWhenShared(): void {
  sharedCode.subscribe((code) => code !== null && host());
  try {
    if (sessionStorage.getItem(HOSTS)) host();
  } catch {}
}
