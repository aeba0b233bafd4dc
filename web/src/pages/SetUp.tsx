import { useState } from "preact/hooks";
import { api } from "../api";
import { shareIfNeeded } from "../people/Invite";
import { botSeat, freePaint, type Seat } from "../people/seats";
import { Skyline } from "../pieces/Skyline";
import { PAINTS, Token } from "../pieces/Token";
import type { Home } from "../protocol";
import { complain, go, speed } from "../state";
import { kept, useStore } from "../store";
import { Select } from "../ui/fields";
import { Icon, IconButton } from "../ui/Icon";
import { PageTop } from "../ui/PageTop";
import { say, t } from "../words";
import { Editions } from "./Editions";
import { HouseRules, houseRules, type Rules } from "./HouseRules";

interface Wishes {
  edition: string;
  seats: Seat[];
  rules: Rules;
}

const usualSeats: Seat[] = [{ name: "", paint: "orange", bot: null }];
for (const bot of ["easy", "greedy"]) usualSeats.push(botSeat(bot, usualSeats));
const remembered = kept<Wishes>("set-up", { edition: "classic", seats: usualSeats, rules: {} });

export function SetUp({ home }: { home: Home }) {
  const wishes = useStore(remembered);
  const [busy, setBusy] = useState(false);
  const change = (part: Partial<Wishes>) => remembered.set({ ...remembered.value, ...part });
  const edition = home.editions.find((one) => one.name === wishes.edition) ?? home.editions[0];
  const { seats } = wishes;
  const named = seats.map((seat, n) => ({ ...seat, name: seat.name.trim() || usualName(n) }));

  async function open(invite: boolean) {
    setBusy(true);
    try {
      const options = houseRules(edition, seats.length, wishes.rules);
      const table = { edition: edition.name, seats: named, options, speed: speed.value, invite };
      const { id } = await api.open(table);
      if (invite) await shareIfNeeded();
      go(`table/${id}`, true);
    } catch (error) {
      complain(error);
      setBusy(false);
    }
  }

  return (
    <main class="page set-up">
      <PageTop title={t("start.new")} />
      <Editions
        editions={home.editions}
        chosen={edition}
        onChoose={(name) => change({ edition: name, rules: {} })}
      />
      <section class="stack">
        <h2>{t("setup.players")}</h2>
        <ul class="seat-list">
          {seats.map((_, number) => (
            <SeatRow
              key={number}
              seats={seats}
              number={number}
              bots={home.bots}
              onChange={(all) => change({ seats: all })}
            />
          ))}
        </ul>
        {seats.length > edition.most && (
          <p class="problem">{t("setup.too_many", { most: edition.most })}</p>
        )}
        {seats.length < edition.most && (
          <div class="buttons left">
            <button
              type="button"
              onClick={() =>
                change({ seats: [...seats, { name: "", paint: freePaint(seats), bot: null }] })
              }
            >
              <Icon name="plus" />
              {t("setup.add_person")}
            </button>
            <button
              type="button"
              onClick={() => change({ seats: [...seats, botSeat("easy", seats)] })}
            >
              <Icon name="bot" />
              {t("setup.add_bot")}
            </button>
          </div>
        )}
        <HouseRules
          edition={edition}
          tiles={home.tiles}
          rules={wishes.rules}
          seats={named}
          onRules={(rules) => change({ rules })}
          onSeats={(edit) => change({ seats: seats.map((seat, n) => ({ ...seat, ...edit(n) })) })}
        />
      </section>
      <Skyline />
      <div class="buttons page-foot">
        <button type="button" class="large" disabled={busy} onClick={() => open(true)}>
          <Icon name="phone" />
          {t("invite.button")}
        </button>
        <button
          type="button"
          class="primary large"
          disabled={busy || seats.length < edition.fewest}
          onClick={() => open(false)}
        >
          {t("setup.start")}
        </button>
      </div>
    </main>
  );
}

const usualName = (seat: number) => t("player.numbered", { number: seat + 1 });

interface RowProps {
  seats: Seat[];
  number: number;
  bots: string[];
  onChange: (seats: Seat[]) => void;
}

function SeatRow({ seats, number, bots, onChange }: RowProps) {
  const seat = seats[number];
  const others = seats.filter((other) => other !== seat);
  const edit = (part: Partial<Seat>) =>
    onChange(seats.map((one) => (one === seat ? { ...seat, ...part } : one)));
  const who = { number: number + 1, paint: say(`paint.${seat.paint}`) };
  const rename = (bot: string | null) => {
    const unnamed = !seat.name || (seat.bot && seat.name.startsWith(say(`player.bot.${seat.bot}`)));
    return unnamed ? (bot ? botSeat(bot, others).name : "") : seat.name;
  };
  return (
    <li>
      <button
        type="button"
        class="round paint"
        aria-label={t("setup.paint", who)}
        title={t("setup.paint", who)}
        onClick={() => edit({ paint: freePaint(seats, PAINTS.indexOf(seat.paint)) })}
      >
        <Token paint={seat.paint} />
      </button>
      <input
        aria-label={t("setup.name", who)}
        placeholder={usualName(number)}
        value={seat.name}
        maxLength={80}
        autocomplete="off"
        onInput={(event) => edit({ name: event.currentTarget.value })}
      />
      <Select<string | null>
        bare
        label={t("setup.played_by", who)}
        value={seat.bot}
        choices={[
          [null, t("setup.person")],
          ...bots.map((bot): [string, string] => [bot, say(`bot.${bot}`)]),
        ]}
        onChange={(bot) => edit({ bot, name: rename(bot) })}
      />
      <IconButton icon="close" label={t("setup.remove", who)} onClick={() => onChange(others)} />
    </li>
  );
}
