import { useState } from "preact/hooks";
import { useTable } from "../board/context";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import { freePaint } from "../faces/seats";
import { cut } from "../household/names";
import { personCalled } from "../household/people";
import { nickname } from "../state";
import { Icon } from "../ui/Icon";
import { t } from "../words";

/** For a guest with no seat: one that was named for them, or a new one. */
export function Arrival({ room }: { room: boolean }) {
  const { table, send } = useTable();
  const cast = castOf(table.seats);
  const named = table.seats.some((seat) => seat.open);
  return (
    <div class="card stack">
      <h2>{t("lobby.who")}</h2>
      {named && (
        <div class="buttons left open-seats">
          {table.seats.map(
            ({ open, name, paint }, n) =>
              open && (
                <button key={paint} type="button" onClick={() => send({ type: "claim", paint })}>
                  <Avatar character={cast[n]} paint={paint} />
                  {t("lobby.i_am", { who: name })}
                </button>
              ),
          )}
        </div>
      )}
      {room && <SitDown label={t(named ? "lobby.someone_else" : "lobby.nickname")} />}
      {(room || !named) && (
        <p class="small">
          {room ? t("lobby.or_watch") : t("error.table_full", { most: table.most_seats })}
        </p>
      )}
    </div>
  );
}

export function SitDown({ another, label }: { another?: boolean; label?: string }) {
  const { table, send } = useTable();
  const [name, setName] = useState(another ? "" : nickname.value);
  function submit(event: Event) {
    event.preventDefault();
    if (!another) nickname.value = name.trim();
    // One of this household's people brings their own colour and face, if those are free.
    const person = personCalled(name.trim());
    const faceFree =
      person && !castOf(table.seats).some((character) => character === person.character);
    const seat = {
      name: name.trim(),
      paint: person?.paint ?? freePaint(table.seats),
      person: person?.id,
      character: faceFree ? person.character : undefined,
    };
    if (send({ type: "sit", seat })) setName("");
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label for="nickname">{label ?? t("lobby.nickname")}</label>
      <div class="copy">
        <input
          id="nickname"
          value={name}
          required
          autocomplete="off"
          onInput={(event) => setName(cut(event.currentTarget.value))}
        />
        <button type="submit" class={another ? undefined : "primary"}>
          <Icon name="plus" />
          {t("lobby.sit")}
        </button>
      </div>
    </form>
  );
}
