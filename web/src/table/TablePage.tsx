import { useEffect, useMemo } from "preact/hooks";
import { api, Refusal } from "../api";
import { Link } from "../link";
import { DeadEnd } from "../pages/Doors";
import { Lobby } from "../people/Lobby";
import { ClaimDialog } from "../people/People";
import type { Sent } from "../protocol";
import { complain, home } from "../state";
import { Store, useStore } from "../store";
import { t } from "../words";
import { type TableContext, TheTable } from "./context";
import { Director } from "./director";
import { useMix } from "./fairness";
import { Game } from "./Game";

function connect(id: string, screen: boolean) {
  const director = new Director();
  const reactions = new Store<TableContext["reactions"]>([]);
  const refusal = new Store<Refusal | null>(null);
  let serial = 0;

  const link = new Link(api.socketUrl(id, screen), (message: Sent) => {
    if (message.type === "update") {
      director.push(message);
    } else if (message.type === "reaction") {
      const reaction = { ...message, id: serial++ };
      reactions.set([...reactions.value, reaction]);
      setTimeout(() => reactions.set(reactions.value.filter((one) => one !== reaction)), 2500);
    } else if (message.type === "error" && message.code !== "stale") {
      refusal.set(new Refusal(message));
      if (director.frame.value && message.code !== "removed") complain(refusal.value);
    }
  });
  // The server may have restarted, and so be closed to the home network again.
  let wasLost = false;
  link.status.follow(() => {
    if (wasLost && link.status.value === "open")
      api.hello().then(
        (news) => home.set(news),
        () => {},
      );
    wasLost = link.status.value === "lost";
  });
  return { director, link, reactions, refusal };
}

export function TablePage({ id, screen }: { id: string; screen: boolean }) {
  const { director, link, ...heard } = useMemo(() => connect(id, screen), [id, screen]);
  useEffect(() => () => link.close(), [link]);
  useWakeLock();
  const frame = useStore(director.frame);
  const status = useStore(link.status);
  const reactions = useStore(heard.reactions);
  const refusal = useStore(heard.refusal);
  useMix(link, frame?.update, screen);

  if (status === "dismissed") return <DeadEnd why={refusal?.message ?? t("error.no_table")} />;
  if (!frame) return status === "lost" ? <DeadEnd why={t("link.lost")} /> : null;
  const { table, you } = frame.update;
  const context: TableContext = {
    table,
    you,
    frame,
    screen,
    reactions,
    ready: status === "open" && !frame.busy && table.undo_asker === null,
    send(message) {
      const sent = link.send(message);
      if (!sent) complain(t("link.lost"));
      return sent;
    },
    skip: () => director.skip(),
    latestAt: () => director.latestAt,
  };
  return (
    <TheTable.Provider value={context}>
      {table.board?.round ? <Game /> : table.shared && <Lobby />}
      <ClaimDialog />
      <div class="lost" role="status">
        {status === "lost" && <p>{t("link.lost")}</p>}
      </div>
    </TheTable.Provider>
  );
}

/** Keeps the screen on, where the browser can: not on a plain http:// address. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, []);
}
