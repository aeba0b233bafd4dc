import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useClientSeed } from "../board/clientSeed";
import { type TableContext, TheTable } from "../board/context";
import { Director } from "../board/director";
import { api } from "../net/api";
import { Refusal } from "../net/http";
import { Link } from "../net/link";
import { transport } from "../net/transport";
import { ClaimDialogs } from "../people/Claims";
import { Lobby } from "../people/Lobby";
import { AtOwnPace } from "../people/OwnPace";
import type { Sent } from "../protocol";
import { home, notice, showError } from "../state";
import { ErrorPage } from "../ui/ErrorPage";
import { keepAwake } from "../ui/keepAwake";
import { Reload } from "../ui/Reload";
import { type Key, say, t } from "../words";
import { Game } from "./Game";
import { NoSocket } from "./NoSocket";

/** These end the connection, and then fill the whole page. */
const FAREWELLS = ["removed", "no_table", "too_many_tabs", "other_tab", "host_garbled", "outdated"];
/** Those that a reload mends, with its button. */
const RELOADS = new Map<string, Key>([
  ["too_many_tabs", "table.play_here"],
  ["other_tab", "table.play_here"],
  ["outdated", "reload"],
]);

function connect(id: string, screen: boolean) {
  const director = new Director();
  const reactions = signal<TableContext["reactions"]>([]);
  const refusal = signal("");
  const reload = signal<Key>();
  const afterRematch = signal<boolean | null>(null);
  let serial = 0;

  const link = new Link(api.socketUrl(id, screen), (message: Sent) => {
    if (message.type === "update") {
      afterRematch.value ??= message.table.rematch !== null;
      director.push(message);
    } else if (message.type === "notice") {
      notice.value = { text: say(`notice.${message.kind}`, message.facts), calm: true };
    } else if (message.type === "reaction") {
      const reaction = { ...message, id: serial++ };
      reactions.value = [...reactions.value, reaction];
      setTimeout(() => {
        reactions.value = reactions.value.filter((other) => other !== reaction);
      }, 2500);
    } else if (message.type === "error" && message.code !== "stale") {
      refusal.value = message.facts.deleted ? t("table.deleted") : new Refusal(message).message;
      reload.value = RELOADS.get(message.code);
      if (director.frame.value && !FAREWELLS.includes(message.code)) showError(refusal.value);
    }
  });
  // The server may have restarted, and so be closed to the home network again.
  let wasLost = false;
  link.status.subscribe(() => {
    if (wasLost && link.status.value === "open")
      api.hello().then(
        (news) => {
          home.value = news;
        },
        () => {},
      );
    wasLost = link.status.value === "lost";
  });
  return { director, link, reactions, refusal, reload, afterRematch };
}

export function TablePage({ id, screen }: { id: string; screen: boolean }) {
  const { director, link, ...heard } = useMemo(() => connect(id, screen), [id, screen]);
  useEffect(() => () => link.close(), [link]);
  useEffect(keepAwake, []);
  const frame = director.frame.value;
  const status = link.status.value;
  const reactions = heard.reactions.value;
  const refusal = heard.refusal.value;
  useClientSeed(link, frame?.update, screen);

  if (status === "dismissed") {
    return (
      <ErrorPage why={refusal || t("error.no_table")}>
        {heard.reload.value && <Reload label={t(heard.reload.value)} />}
      </ErrorPage>
    );
  }
  if (!frame) return status === "lost" ? <NoSocket /> : null;
  const { table, you } = frame.update;
  const context: TableContext = {
    table,
    you,
    frame,
    screen,
    reactions,
    afterRematch: !!heard.afterRematch.value,
    linked: status === "open",
    ready: status === "open" && !frame.busy && table.undo_asker === null,
    send(message) {
      const sent = link.send(message);
      if (!sent) showError(transport.whyLost());
      return sent;
    },
    skip: () => director.skip(),
    latestAt: () => director.latestAt,
  };
  return (
    <TheTable.Provider value={context}>
      {table.board?.round ? <Game /> : table.shared && <Lobby />}
      <ClaimDialogs />
      {table.own_pace && <AtOwnPace />}
      <div class="lost" role="status">
        {status === "lost" && <p>{transport.whyLost()}</p>}
      </div>
    </TheTable.Provider>
  );
}
