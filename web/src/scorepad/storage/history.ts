// All of a household's games: those that the service has, and those on this device.
import { call, codeOf, service } from "../../household/host";
import { type Fact, gameOf } from "../log";
import { type Summary, summaryOf } from "../rules/summaries";
import { meetNamesakes, welcome } from "./guests";
import { forget, gameIn, type Log, logs, ownLogs } from "./localLogs";
import { type Row, rowOf, summaryIn } from "./summaryRows";
import { askAboutOthers, syncAll } from "./sync";
import { twins } from "./twins";

export interface ServedLog {
  id: string;
  version: number;
  on_screen: boolean;
  marks: Fact[];
}

export interface History {
  /** Newest first. */
  games: Summary[];
  /** Games that have yet to be scored. */
  waiting?: number;
}

const newestFirst = (games: Summary[]) => games.sort((a, b) => b.played - a.played);

const summaries = (some: Log[]): Summary[] =>
  some.flatMap((log) => {
    const game = gameIn(log);
    return game ? [summaryOf(log.id, game, log.on_screen)] : [];
  });

export const localHistory = (): History => ({ games: newestFirst(summaries(ownLogs())) });

/** Other households' logs, whose links this device has opened. */
export const sharedGames = (): Summary[] =>
  newestFirst(summaries(logs.all().filter((log) => log.role !== "own")));

/** The service scores no log. This page does so for any that changed, and hands the lines back. */
export async function fetchHistory(): Promise<History> {
  await syncAll();
  const isAhead = (log: Log) =>
    log.role === "own" && (log.unsent.length || log.deleted === "unsent");
  const ahead = new Set(logs.all().flatMap((log) => (isAhead(log) ? log.id : [])));
  const [{ games, unscored, waiting }] = await Promise.all([
    call<{ games: Row[]; unscored: ServedLog[]; waiting: number }>("GET", "history"),
    twins.sync(),
  ]);
  const scored = unscored.map(({ id, version, on_screen, marks }) => ({
    id,
    version,
    summary: rowOf(summaryOf(id, gameOf(marks), on_screen)),
  }));
  if (scored.length) {
    const handedBack = call("POST", "history", { logs: scored });
    // Until it has these, the service gives no others.
    await (waiting ? handedBack : void handedBack.catch(() => {}));
  }
  const served = [...games, ...scored.map(({ summary }) => summary)].map(summaryIn);
  if (!waiting) askAboutOthers(new Set(served.map(({ id }) => id)));
  const playersOf = (onScreen: boolean) =>
    served.flatMap((game) => (!!game.onScreen === onScreen ? game.lines : []));
  await welcome(playersOf(false));
  await meetNamesakes(playersOf(true));
  const own = summaries(ownLogs().filter(({ id }) => ahead.has(id)));
  return { games: newestFirst([...own, ...served.filter(({ id }) => !ahead.has(id))]), waiting };
}

/** Every game that can be found just now. */
export async function wholeHistory(): Promise<Summary[]> {
  const found = service ? await fetchHistory().catch(localHistory) : localHistory();
  return found.waiting ? wholeHistory() : found.games;
}

export async function deleteGame(id: string, onScreen: boolean): Promise<void> {
  const own = !!service && logs.get(id).role === "own";
  // A screen game that came from a backup may have no table.
  const withTable =
    own &&
    onScreen &&
    (await call("DELETE", `tables/${id}`, {}).then(
      () => true,
      (error) => codeOf(error) !== "no_table" && Promise.reject(error),
    ));
  forget(id, own && !withTable ? "unsent" : "sent");
  await logs.saved();
  syncAll();
}
