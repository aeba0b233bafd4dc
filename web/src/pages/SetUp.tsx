import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { Levels } from "../boulevard/Levels";
import { Modules } from "../boulevard/Modules";
import { shareIfNeeded } from "../people/Invite";
import { freePaint } from "../people/seats";
import { Skyline } from "../pieces/Skyline";
import type { Home, NewTable } from "../protocol";
import { complain, go } from "../state";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { PageTop } from "../ui/PageTop";
import { say, t } from "../words";
import { Editions } from "./Editions";
import { HouseRules, type Rules } from "./HouseRules";
import { Mixes } from "./Mixes";
import { SeatRow } from "./SeatRow";
import {
  BASE_SEATS,
  forChildren,
  named,
  remembered,
  seatsOf,
  tableOf,
  type Wishes,
  withChildren,
} from "./wishes";

/** Why the server would refuse this table, asked as soon as the rules or the seats change. */
function useProblem(table: NewTable): string {
  const [trouble, setTrouble] = useState<Awaited<ReturnType<typeof api.check>>>({});
  const asked = JSON.stringify([table.edition, table.options, table.seats.map((one) => one.dice)]);
  useEffect(() => {
    let current = true;
    api.check(table).then(
      (answer) => current && setTrouble(answer),
      () => current && setTrouble({}),
    );
    return () => {
      current = false;
    };
  }, [asked]);
  return trouble.code ? say(`error.${trouble.code}`, trouble.facts) : "";
}

export function SetUp({ home }: { home: Home }) {
  const wishes = useStore(remembered);
  const [busy, setBusy] = useState(false);
  const change = (part: Partial<Wishes>) => remembered.set({ ...remembered.value, ...part });
  const edition = home.editions.find((one) => one.name === wishes.edition) ?? home.editions[0];
  const solo = edition.name === "solo";
  const seats = seatsOf(wishes);
  const table = tableOf(wishes, edition, true);
  const refusal = useProblem(table);
  const tooFewColours = seats.length > BASE_SEATS && wishes.rules.more_players === false;
  const problem = tooFewColours
    ? t("setup.more_players")
    : seats.length > edition.most
      ? t("setup.too_many", { most: edition.most })
      : refusal;
  const onRules = (rules: Rules) => change({ rules });
  const choose = (name: string, rules: Rules) =>
    change({
      edition: name,
      rules: forChildren(
        wishes,
        home.editions.find((one) => one.name === name),
        rules,
      ),
    });
  const add = (bot: string | null) =>
    change({ seats: [...seats, { name: "", paint: freePaint(seats), bot }] });

  async function open(invite: boolean) {
    setBusy(true);
    try {
      const { id } = await api.open({ ...table, invite });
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
      <Editions editions={home.editions} chosen={edition} onChoose={(name) => choose(name, {})} />
      <section class="stack">
        <div class="spread">
          <h2>{t("setup.players")}</h2>
          <button
            type="button"
            class="with-children"
            aria-pressed={!!wishes.children}
            onClick={() => change(withChildren(wishes))}
          >
            <Icon name="bear" />
            {t("children.button")}
          </button>
        </div>
        {wishes.children && <p class="small">{t("children.about")}</p>}
        <ul class="seat-list">
          {named(seats.map((seat) => ({ ...seat, name: "" }))).map(({ name }, number) => (
            <SeatRow
              key={number}
              seats={wishes.seats}
              number={number}
              usualName={name}
              bots={home.bots}
              solo={solo}
              onChange={(seat) =>
                change({
                  seats: wishes.seats.flatMap((one, n) => (n === number ? (seat ?? []) : one)),
                })
              }
            />
          ))}
        </ul>
        {seats.length < edition.most && (
          <div class="buttons left">
            <button type="button" onClick={() => add(null)}>
              <Icon name="plus" />
              {t("setup.add_person")}
            </button>
            <button type="button" onClick={() => add("easy")}>
              <Icon name="bot" />
              {t("setup.add_bot")}
            </button>
          </div>
        )}
        {solo && (
          <Levels
            level={wishes.rules.level ?? 1}
            bests={home.solo}
            onLevel={(level) => onRules({ ...wishes.rules, level })}
          />
        )}
        <Modules edition={edition} rules={wishes.rules} onRules={onRules} />
        <HouseRules
          edition={edition}
          tiles={home.tiles}
          rules={wishes.rules}
          seats={named(seats)}
          onRules={onRules}
          onSeats={(edit) =>
            change({ seats: wishes.seats.map((seat, n) => ({ ...seat, ...edit(n) })) })
          }
        />
        <Mixes
          home={home}
          edition={edition.name}
          options={table.options ?? {}}
          onChoose={(mix) => choose(mix.edition, mix.options)}
        />
      </section>
      <Skyline />
      <div class="buttons page-foot">
        <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
        {!solo && (
          <button
            type="button"
            class="large"
            disabled={busy || !!problem}
            onClick={() => open(true)}
          >
            <Icon name="phone" />
            {t("invite.button")}
          </button>
        )}
        <button
          type="button"
          class="primary large"
          disabled={busy || !!problem || seats.length < edition.fewest}
          onClick={() => open(false)}
        >
          {t("setup.start")}
        </button>
      </div>
    </main>
  );
}
