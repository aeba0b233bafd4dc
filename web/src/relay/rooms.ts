// This device's own room at the relay, and those that it has visited as a guest.
import { atScorepad, root, rootPath } from "../net/root";
import { relayUrl } from "../pocket/site";
import { stored } from "../stored";

export interface Visit {
  /** What that room's service knows this device by. */
  token?: string;
  /** The name of the player whose phone it is. */
  host?: string;
  /** The last table there, until this device has left it or has its result. */
  table?: string;
  /** The games there whose copies this device has stored. */
  copied?: string[];
  /** When the host was last heard, in milliseconds. */
  at?: number;
}

const name = (kind: string) => `relay/${kind}${rootPath}`;

/** Whoever has the secret is the host of the room. */
export const ownRoom = stored(name("room"), { secret: "", room: "" }, { followTabs: true });
export const visits = stored<Record<string, Visit>>(name("visits"), {}, { followTabs: true });

export function noteVisit(room: string, news: Visit): void {
  visits.value = { ...visits.peek(), [room]: { ...visits.peek()[room], ...news } };
}

/** A room's name from a link, unless it is this device's own. */
const otherRoom = (given?: string | null): string | undefined =>
  relayUrl && given && /^[0-9a-f]{24}$/.test(given) && given !== ownRoom.peek().room
    ? given
    : undefined;

export const linkedRoom = otherRoom(new URLSearchParams(location.search).get("room"));
/** All that this page asks goes to that room's host. On the scorepad, only a sheet's syncing does. */
export const visited = atScorepad ? undefined : linkedRoom;

/** A room is kept for no longer after its host was last there. */
const EVENING_MS = 12 * 3600_000;

/** The room in which a game was played, while its players may still be there. */
export const roomOfCopy = (table: string): string | undefined =>
  Object.entries(visited ? {} : visits.value).find(
    ([, { copied, at = 0 }]) => copied?.includes(table) && at > Date.now() - EVENING_MS,
  )?.[0];

/** `path` is what follows `#/`. */
export const linkInto = (room: string, path: string, folder = ""): string =>
  `${root}${folder}?room=${room}#/${path}`;
