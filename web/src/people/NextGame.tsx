// How a group gets from one game to the next.
import { useEffect, useState } from "preact/hooks";
import { useClientSeed } from "../board/clientSeed";
import { takesPart, useTable } from "../board/context";
import { api } from "../net/api";
import { Link } from "../net/link";
import type { Update } from "../protocol";
import { linkInto, roomOfCopy } from "../relay/rooms";
import { takeOver } from "../setup/setupDraft";
import { go } from "../state";
import { Icon } from "../ui/Icon";
import { t } from "../words";

/** For a page that is still counting the money when the others go on. */
const GLANCE_MS = 2500;

/** On the result, once it has been counted. */
export function NextGameButtons() {
  const { table, you, send, screen, afterRematch } = useTable();
  const [latest, setLatest] = useState<string>();
  const next = table.rematch && `${screen ? "tv" : "table"}/${latest ?? table.rematch}`;
  const [sawResult] = useState(!next);
  useEffect(() => {
    // The group may have played several games since this one.
    if (afterRematch)
      api.nextGame(table.id).then(
        ({ id }) => id !== table.id && setLatest(id),
        () => {},
      );
  }, []);
  useEffect(() => {
    // Whoever opens an old result means to look at it, and gets a button.
    if (!next || (afterRematch && !screen)) return;
    const timer = setTimeout(() => go(next), sawResult ? 0 : GLANCE_MS);
    return () => clearTimeout(timer);
  }, [next]);
  const room = roomOfCopy(table.id);
  if (room) {
    return (
      <a class="button primary large" href={linkInto(room, `table/${table.id}`)}>
        {t("visit.group")}
      </a>
    );
  }
  if (next) {
    return (
      <a class="button primary large" href={`#/${next}`}>
        {t("ending.to_rematch")}
      </a>
    );
  }
  if (!takesPart(you)) return null;
  return (
    <>
      <button type="button" class="primary large" onClick={() => send({ type: "rematch" })}>
        <Icon name="again" />
        {t("ending.rematch")}
      </button>
      <button
        type="button"
        onClick={() => {
          if (table.shared) return send({ type: "change_game" });
          takeOver(table);
          go("new");
        }}
      >
        {t("ending.change")}
      </button>
    </>
  );
}

interface StayProps {
  from: string;
  /** Told this device's seats in that game. */
  onSeats: (seats: number[]) => void;
}

/** Keeps someone who reads a review with their group, and takes them along when it plays on. */
export function StayWithGroup({ from, onSeats }: StayProps) {
  const [id, follow] = useState(from);
  const [heard, hear] = useState<{ link: Link; update: Update }>();
  useEffect(() => {
    let waited = false;
    const link: Link = new Link(api.socketUrl(id, false), (update) => {
      if (update.type !== "update") return;
      const { table, you } = update;
      // With no group, a page that stayed would only keep the next game's bots playing.
      if (!table.shared) return link.close();
      if (id === from) onSeats(you.seats);
      if (table.rematch) follow(table.rematch);
      else if (waited && table.due !== "start" && you.seats.length) go(`table/${id}`);
      // In a game under way, this page would count as a player who is there to answer.
      else if (table.due !== "start" && !table.ending) link.close();
      waited ||= table.due === "start";
      hear({ link, update });
    });
    return () => link.close();
  }, [id]);
  useClientSeed(heard?.link, heard?.update, false);
  const table = heard?.update.table;
  return (
    <div role="status">
      {table && !table.ending && (
        <a class="button primary next-game" href={`#/table/${table.id}`}>
          {t("next.ready")}
        </a>
      )}
    </div>
  );
}
