import { useState } from "preact/hooks";
import { Token } from "../pieces/Token";
import type { AboutSeat, SeatCard } from "../protocol";
import { useTable } from "../table/context";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { plain, say, t } from "../words";
import { botLabel } from "./seats";

/** The seats, with what this device may do about each. */
export function Roster() {
  const { table, you, send } = useTable();
  return (
    <>
      <ul class="roster">
        {table.seats.map((seat, number) => (
          <Row key={seat.paint} seat={seat} number={number} />
        ))}
      </ul>
      {table.onlookers > 0 && (
        <p class="small">
          {t("people.watching", { count: table.onlookers })}{" "}
          {you.host && (
            <button type="button" class="quiet" onClick={() => send({ type: "clear_onlookers" })}>
              {t("people.clear_onlookers")}
            </button>
          )}
        </p>
      )}
    </>
  );
}

function Row({ seat, number }: { seat: SeatCard; number: number }) {
  const { table, you, send, screen } = useTable();
  const [removing, setRemoving] = useState(false);
  const mine = you.seats.includes(number);
  const started = table.due !== "start";
  const person = !seat.bot;
  const who = { who: seat.name };
  const about = (type: AboutSeat["type"]) => () => send({ type, paint: seat.paint });
  const action = (type: AboutSeat["type"], offered: boolean) =>
    offered && (
      <button type="button" class="quiet" onClick={about(type)}>
        {say(`people.${type}`, who)}
      </button>
    );
  const claimed = !you.host && you.claims.some((claim) => claim.paint === seat.paint);
  const tags = [
    mine && t("people.here"),
    seat.hosts && t("people.host"),
    seat.bot && botLabel(seat.bot),
    !seat.present && t("people.away"),
    seat.stand_in && t("people.standing_in"),
    claimed && t("people.asked"),
  ];
  const wanted = you.host
    ? !seat.present || (started && !person)
    : !you.seats.length || !seat.present;
  return (
    <li>
      <Token paint={seat.paint} />
      <div class="roster-name">
        <bdi>{plain(seat.name)}</bdi>
        <span class="small">{tags.filter(Boolean).join(" · ")}</span>
        <div class="roster-actions">
          {action("claim", !screen && !mine && !claimed && wanted && (started || !seat.present))}
          {action("make_host", you.host && person && !mine && seat.present)}
          {action(
            "stand_in",
            started && person && !seat.stand_in && (mine || (you.host && !seat.present)),
          )}
          {action("resume", seat.stand_in && (mine || you.host))}
        </div>
      </div>
      {you.host && !started && number > 0 && (
        <IconButton icon="up" label={t("people.move_up", who)} onClick={about("move_up")} />
      )}
      {(you.host || mine) && (person || !started) && (
        <IconButton
          icon="close"
          label={t("people.remove", who)}
          onClick={started || (person && !mine) ? () => setRemoving(true) : about("remove")}
        />
      )}
      {removing && (
        <Confirm
          title={t("people.remove", who)}
          text={t(started ? "people.remove.started" : "people.remove.text", who)}
          yes={t("people.remove.yes")}
          onAnswer={(yes) => {
            setRemoving(false);
            if (yes) about("remove")();
          }}
        />
      )}
    </li>
  );
}
