import { useState } from "preact/hooks";
import { nameKey, tidy } from "../../household/names";
import { addPerson, newPersonId } from "../../household/people";
import type { LogPlayer } from "../../protocol";
import { go, notice } from "../../state";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Preferences } from "../../ui/Preferences";
import { t } from "../../words";
import { colourName, isUnnamed } from "../describe";
import { givingDice, joining, leaving, renaming, repainting, setting } from "../edits";
import { Exports } from "../files/Exports";
import { Delete } from "../history/Delete";
import { Players, playerFor } from "../home/Players";
import { Rules } from "../home/Rules";
import { type Changes, seatsInUse } from "../log";
import { boxOf } from "../rules/boxes";
import { amend } from "../storage/localLogs";
import { DateField } from "./DateField";
import type { Open } from "./open";

export function Menu({ log, game, writable, onClose }: Open & { onClose: () => void }) {
  const { head, entries } = game;
  const { players } = head;
  const [deleting, setDeleting] = useState(false);
  const reached = Math.max(1, ...entries.map((entry) => entry.round ?? 1));
  const guest = log.role !== "own";
  const change = (changes: Changes) => amend(log.id, changes);
  const join = (player: LogPlayer) =>
    change(joining({ ...player, name: player.name || colourName(player.paint) }));
  function rename(place: number, typed: string) {
    const { seat, paint, bot } = players[place];
    const name = tidy(typed) || colourName(paint);
    if (name === players[place].name) return;
    if (players.some((other) => other.seat !== seat && nameKey(other.name) === nameKey(name))) {
      notice.value = { text: t("pad.name_twice", { name }) };
    } else if (bot || isUnnamed(name)) change(renaming(seat, name));
    // The household decides whom a guest's name means.
    else change(renaming(seat, name, guest ? newPersonId() : addPerson(name, { paint })));
  }
  return (
    <Dialog title={t("pad.menu")} onClose={onClose}>
      {writable && (
        <>
          <div>
            <Rules
              head={head}
              reached={reached}
              onChange={(part) => change(setting(part))}
              onDice={(place, count) => change(givingDice(players[place].seat, count))}
            />
            <DateField id={log.id} played={head.played} />
          </div>
          <h3>{t("setup.players")}</h3>
          <Players
            {...{ players, guest }}
            most={Math.max(boxOf(head.edition).most, players.length)}
            canLeave={(place) =>
              head.edition !== "solo" &&
              players.length > 2 &&
              !seatsInUse(game).includes(players[place].seat)
            }
            onPick={(person) => head.edition !== "solo" && join(playerFor(person, players))}
            onAdd={join}
            onNamed={rename}
            onRepaint={(place, paint) => change(repainting(players[place].seat, paint))}
            onRemove={(place) => change(leaving(players[place].seat))}
          />
        </>
      )}
      {(writable || head.finished) && (
        <>
          <h3>{t("pad.export")}</h3>
          <Exports id={log.id} game={game} />
        </>
      )}
      <div>
        <Preferences />
      </div>
      <div class="buttons left">
        <button type="button" onClick={() => setDeleting(true)}>
          <Icon name="bin" />
          {t(guest ? "pad.forget" : "start.delete")}
        </button>
      </div>
      {deleting && (
        <Delete
          id={log.id}
          onScreen={log.on_screen || !!head.on_screen}
          guest={guest}
          onDone={(gone) => (gone ? go("", true) : setDeleting(false))}
        />
      )}
    </Dialog>
  );
}
