import { useState } from "preact/hooks";
import { useTable } from "../board/context";
import { seatName } from "../describe";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import { botLabel } from "../faces/seats";
import type { AboutSeat, SeatCard } from "../protocol";
import { LookDialog } from "../setup/LookDialog";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { firstKnown, say, t } from "../words";

/** The seats, with what this device may do about each. */
export function Roster() {
  const { table, you, send } = useTable();
  const [clearing, setClearing] = useState(false);
  return (
    <>
      <ul class="roster">
        {table.seats.map((seat, number) => (
          <Row key={seat.name} seat={seat} number={number} />
        ))}
      </ul>
      {table.onlookers > 0 && (
        <p class="small">
          {t("people.watching", { count: table.onlookers })}{" "}
          {you.host && (
            <button type="button" class="quiet" onClick={() => setClearing(true)}>
              {t("people.clear_onlookers")}
            </button>
          )}
        </p>
      )}
      {clearing && table.onlookers > 0 && (
        <Confirm
          title={t("people.clear.title")}
          text={t("people.clear.text", { count: table.onlookers })}
          yes={t("people.clear.yes")}
          onAnswer={(yes) => {
            setClearing(false);
            if (yes) send({ type: "clear_onlookers" });
          }}
        />
      )}
    </>
  );
}

function Row({ seat, number }: { seat: SeatCard; number: number }) {
  const { table, you, send, screen } = useTable();
  const [removing, setRemoving] = useState(false);
  const [styling, setStyling] = useState(false);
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
  const claim = you.claims.find((claim) => claim.mine && claim.paint === seat.paint);
  const mineBefore = you.can_take_back.includes(seat.paint);
  const avatar = <Avatar character={castOf(table.seats)[number]} paint={seat.paint} />;
  const tags = [
    mine && t("people.here"),
    seat.hosts && t("people.host"),
    seat.bot && botLabel(seat.bot),
    !seat.present && t("people.away"),
    seat.stand_in && t("people.standing_in"),
    seat.open && t("people.open"),
    seat.held_back && t("people.held_back"),
    claim && say(firstKnown(`claim.asked.${claim.asked}`, "people.asked")),
  ];
  const wanted =
    seat.open ||
    !seat.present ||
    (person ? !you.seats.length : started && (you.host || !you.seats.length));
  return (
    <li>
      {!started && (mine || you.host) ? (
        <button
          type="button"
          class="look"
          aria-label={t("lobby.look", who)}
          onClick={() => setStyling(true)}
        >
          {avatar}
        </button>
      ) : (
        avatar
      )}
      <div class="roster-name">
        <bdi>{seatName(seat)}</bdi>
        <span class="small">{tags.filter(Boolean).join(" · ")}</span>
        <div class="roster-actions">
          {action("claim", !screen && !mine && !claim && !mineBefore && wanted)}
          {mineBefore && (
            <button type="button" class="quiet" onClick={about("claim")}>
              {t("people.take_back", who)}
            </button>
          )}
          {claim && (
            <button
              type="button"
              class="quiet"
              onClick={() => send({ type: "deny", claim: claim.id })}
            >
              {t("people.withdraw")}
            </button>
          )}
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
      {styling && (
        <LookDialog
          name={seat.name}
          seats={table.seats}
          number={number}
          onEdit={({ paint = seat.paint, character }) =>
            send({ type: "look", paint: seat.paint, new_paint: paint, character })
          }
          onClose={() => setStyling(false)}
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
