import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { freePaint } from "../faces/seats";
import { PeoplePicker } from "../household/PeoplePicker";
import { NeedsRelay } from "../invite/Invite";
import { OwnPaceDialog, type Pace } from "../invite/OwnPaceDialog";
import { canInvite, shareIfNeeded } from "../invite/reach";
import { api } from "../net/api";
import { HouseRules, type Rules } from "../options/HouseRules";
import { Modules } from "../options/Modules";
import { Skyline } from "../pieces/Skyline";
import { onSite } from "../pocket/site";
import type { Home, NewTable } from "../protocol";
import { go, showError } from "../state";
import { Icon } from "../ui/Icon";
import { PageTop } from "../ui/PageTop";
import { say, t } from "../words";
import { Boxes } from "./Boxes";
import { ChildrenDialog } from "./ChildrenDialog";
import { Levels } from "./Levels";
import { Presets } from "./Presets";
import { SeatRow } from "./SeatRow";
import {
  atLevel,
  BASE_SEATS,
  BOXES,
  forChildren,
  forGuests,
  isNobody,
  named,
  type SetupDraft,
  seatsOf,
  setupDraft,
  tableOf,
  withBox,
  withChildren,
  withoutChildren,
  withPerson,
} from "./setupDraft";

const OWN_BOTS = { suggestedBots: false };

/** Why the server would refuse this table, asked as soon as the rules or the seats change. */
function useProblem(table: NewTable): string {
  const [trouble, setTrouble] = useState<Awaited<ReturnType<typeof api.check>>>({});
  const asked = JSON.stringify([
    table.edition,
    table.options,
    table.seats.map((seat) => seat.dice),
  ]);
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

/** With `box`, the page opens on that box. */
export function SetUp({ home, box }: { home: Home; box?: string }) {
  const draft = setupDraft.value;
  const [busy, setBusy] = useState(false);
  const [explaining, setExplaining] = useState(false);
  const [pacing, setPacing] = useState(false);
  const [asking, setAsking] = useState(false);
  const change = (part: Partial<SetupDraft>) => {
    setupDraft.value = { ...setupDraft.value, ...part };
  };
  const edition =
    home.editions.find((edition) => edition.name === draft.edition) ?? home.editions[0];
  const solo = edition.name === "solo";
  const seats = seatsOf(draft);
  const table = tableOf(draft, edition, true);
  const refusal = useProblem(table);
  const tooFewColours = seats.length > BASE_SEATS && draft.rules.more_players === false;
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
        draft,
        home.editions.find((edition) => edition.name === name),
        rules,
      ),
    });
  const chooseBox = (name: string) => change(withBox(draft, name, home.editions));
  useLayoutEffect(() => {
    if (box && BOXES.includes(box)) chooseBox(box);
  }, [box]);
  useEffect(() => {
    if (box === "solo") document.querySelector(".levels")?.scrollIntoView({ block: "nearest" });
  }, [box, solo]);
  const tooFew = seats.length < edition.fewest;
  const add = (bot: string | null) =>
    change({ seats: [...seats, { name: "", paint: freePaint(seats), bot }], ...(bot && OWN_BOTS) });

  async function open(invite: boolean, pace?: Pace) {
    setBusy(true);
    try {
      const { id } = await api.open({
        ...tableOf(invite ? forGuests(draft) : draft, edition, invite),
        ...pace,
      });
      change({ carried: undefined });
      if (invite) await shareIfNeeded();
      go(`table/${id}`, true);
    } catch (error) {
      showError(error);
      setBusy(false);
    }
  }

  return (
    <main class="page set-up">
      <PageTop title={t("start.new")} />
      <section class="stack">
        <Boxes
          editions={home.editions}
          edition={edition.name}
          onBox={chooseBox}
          onVariant={(name) => change({ edition: name })}
        />
        {solo && (
          <Levels
            level={draft.rules.level ?? 1}
            bests={home.solo}
            otherBests={home.solo_of_five}
            onLevel={(level) => onRules(atLevel(draft.rules, level))}
          />
        )}
      </section>
      <section class="stack">
        <div class="spread">
          <h2>{t("setup.players")}</h2>
          <button
            type="button"
            class="with-children"
            aria-pressed={!!draft.children}
            onClick={() => (draft.children ? change(withoutChildren(draft)) : setAsking(true))}
          >
            <Icon name="bear" />
            {t("children.button")}
          </button>
        </div>
        {draft.children && <p class="small">{t("children.about")}</p>}
        <PeoplePicker
          chosen={seats.map((seat) => seat.person)}
          full={!solo && seats.length >= edition.most && !seats.some(isNobody)}
          onToggle={(person, playing) =>
            change({
              seats: playing
                ? withPerson(draft, person)
                : draft.seats.filter((seat) => seat.person !== person.id),
            })
          }
        />
        <ul class="seat-list">
          {named(seats.map((seat) => ({ ...seat, name: "" }))).map(({ name }, number) => (
            <SeatRow
              key={number}
              seats={draft.seats}
              number={number}
              usualName={name}
              bots={home.bots}
              solo={solo}
              onChange={(seat) =>
                change({
                  seats: draft.seats.flatMap((other, n) => (n === number ? (seat ?? []) : other)),
                  ...(seat?.bot && OWN_BOTS),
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
        <Modules edition={edition} rules={draft.rules} onRules={onRules} />
        <HouseRules
          edition={edition}
          tiles={home.tiles}
          rules={draft.rules}
          seats={named(seats)}
          onRules={onRules}
          onSeats={(edit) =>
            change({ seats: draft.seats.map((seat, n) => ({ ...seat, ...edit(n) })) })
          }
        />
        <Presets
          home={home}
          edition={edition.name}
          options={table.options ?? {}}
          onChoose={(preset) => choose(preset.edition, preset.options)}
        />
      </section>
      {asking && (
        <ChildrenDialog
          seats={seats}
          most={edition.most}
          suggestedBots={!!draft.suggestedBots}
          onDone={(marked) => {
            setAsking(false);
            if (marked)
              change(withChildren(draft, [...marked, ...draft.seats.slice(seats.length)], edition));
          }}
        />
      )}
      <Skyline />
      {!solo && !onSite && (
        <div class="buttons wide">
          <button type="button" disabled={busy || !!problem} onClick={() => setPacing(true)}>
            <Icon name="away" />
            {t("own_pace.title")}
          </button>
        </div>
      )}
      {explaining && <NeedsRelay onClose={() => setExplaining(false)} />}
      {pacing && (
        <OwnPaceDialog
          people={seats.filter((seat) => !seat.bot).length}
          free={edition.most - forGuests(draft).seats.length}
          onChoose={(pace) => open(true, pace)}
          onClose={() => setPacing(false)}
        />
      )}
      <div class="buttons page-foot">
        <div role="alert">
          {(problem || tooFew) && (
            <p class="problem">{problem || t(solo ? "setup.nobody" : "setup.too_few")}</p>
          )}
        </div>
        {!solo && (
          <button
            type="button"
            class="large"
            disabled={busy || !!problem}
            onClick={() => (canInvite ? open(true) : setExplaining(true))}
          >
            <Icon name="phone" />
            {t("invite.button")}
          </button>
        )}
        <button
          type="button"
          class="primary large"
          disabled={busy || !!problem || tooFew}
          onClick={() => open(false)}
        >
          {t("setup.start")}
        </button>
      </div>
    </main>
  );
}
