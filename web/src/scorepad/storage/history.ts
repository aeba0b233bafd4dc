// All of a household's games: those that the server has, and those on this phone.
import { call, codeOf, python, server } from "../../household/host";
import { byId } from "../../household/marks";
import { addPerson, personOf } from "../../household/people";
import type { LogPlayer } from "../../protocol";
import { stored } from "../../stored";
import { isUnnamed } from "../describe";
import { gameOf } from "../log";
import { type Summary, summaryOf } from "../rules/summaries";
import { gameIn, type Log, logs } from "./localLogs";
import type { ServedLog } from "./screenGames";
import { syncAll } from "./sync";

export interface Served {
  games: Summary[];
  /** Games that have yet to be scored. */
  waiting: number;
}

/** The service scores no log. This page does so for any that changed, and hands the lines back. */
export async function fetchHistory(): Promise<Served> {
  const { games, unscored, waiting } = await call<Served & { unscored: ServedLog[] }>(
    "GET",
    "history",
  );
  const logs = unscored.map(({ id, version, on_screen, marks }) => ({
    id,
    version,
    summary: summaryOf(id, gameOf(byId(marks)), on_screen),
  }));
  if (logs.length)
    await call("POST", "history", { logs }).catch((error) => waiting && Promise.reject(error));
  return { games: [...games, ...logs.map(({ summary }) => summary)], waiting };
}

export const ownLogs = (): Log[] =>
  logs.all().filter((log) => log.role === "own" && log.marks.head);

const newestFirst = (games: Summary[]) => games.sort((a, b) => b[1] - a[1]);

const summaries = (some: Log[]): Summary[] =>
  some.flatMap((log) => {
    const game = gameIn(log);
    return game ? [summaryOf(log.id, game, log.on_screen)] : [];
  });

/** Other households' logs, whose links this phone has opened. */
export const sharedGames = (): Summary[] =>
  newestFirst(summaries(logs.all().filter((log) => log.role !== "own")));

/** The logs in which the phone may be ahead of a history that is asked for now. */
export const unsentLogs = (): string[] =>
  ownLogs().flatMap((log) => (log.unsent.length ? log.id : []));

/** Newest first. With no answer from a server, these are the phone's own. */
export function historyOf(served: Summary[] | null, newer: string[]): Summary[] {
  const local = summaries(ownLogs().filter((log) => !served || newer.includes(log.id)));
  return newestFirst([...local, ...(served?.filter(([id]) => !newer.includes(id)) ?? [])]);
}

/** Every game that can be found just now. */
export async function wholeHistory(): Promise<Summary[]> {
  const newer = unsentLogs();
  const served = server ? await fetchHistory().catch(() => null) : null;
  return historyOf(served?.games ?? null, newer);
}

export async function deleteGame(id: string, onScreen: boolean): Promise<void> {
  await syncAll();
  // A screen game that came from a backup may have no table.
  const places = [onScreen && python && "tables", server && "logs"];
  for (const place of (logs.get(id)?.role ?? "own") === "own" ? places.filter(Boolean) : []) {
    try {
      await call("DELETE", `${place}/${id}`, {});
      break;
    } catch (error) {
      const neverSent = !onScreen && logs.get(id)?.version === 0;
      if (!neverSent && !["no_log", "no_table", "log_deleted"].includes(codeOf(error))) throw error;
    }
  }
  logs.delete(id);
}

/** Put a game's players on the list of people, unless they are bots or go by their colour. */
export function adopt(players: LogPlayer[]): void {
  for (const player of players) {
    if (player.bot || isUnnamed(player.name) || personOf(player)) continue;
    addPerson(player.name, { paint: player.paint });
  }
}

const adopted = stored(`people-adopted${server ? new URL(server).pathname : ""}`, false);

/** Once, start the list of people from the games on this phone. A server does so for its own. */
export function adoptFromLogs(): void {
  if (adopted.value) return;
  for (const [, , , , , lines] of historyOf(null, [])) {
    adopt(lines.map(([name, paint, bot]) => ({ name, paint, bot: !!bot })));
  }
  adopted.value = true;
}
