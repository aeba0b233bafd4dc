import { useEffect, useState } from "preact/hooks";
import { castOf } from "../faces/cast";
import { Avatar, Face } from "../faces/Face";
import { useNotifications } from "../invite/Notify";
import { api } from "../net/api";
import { HouseholdDialog } from "../people/Household";
import { MembersDialog } from "../people/Members";
import { Die } from "../pieces/Die";
import { Skyline } from "../pieces/Skyline";
import { RecordDownload } from "../pocket/RecordDownload";
import { SiteNotes } from "../pocket/SiteNotes";
import { onSite } from "../pocket/site";
import { OpenRecord } from "../practice/OpenRecord";
import type { Home, Listed } from "../protocol";
import { home as homeStore, showError, turns } from "../state";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon, IconButton, type IconName } from "../ui/Icon";
import { LanguagePicker } from "../ui/LanguagePicker";
import { Preferences } from "../ui/Preferences";
import { day, type Key, plain, say, t } from "../words";

const GROUPS: [Key, [IconName, Key, string][]][] = [
  [
    "start.learn",
    [
      ["dice", "lesson.title", "#/learn"],
      ["crown", "lesson.royale.title", "#/learn/royale"],
      ["book", "rules.title", "#/rules"],
    ],
  ],
  [
    "start.real",
    [
      ["pad", "start.scorepad", "scorepad/"],
      ["chart", "start.history", "scorepad/#/history"],
      ["bulb", "position.title", "#/ask"],
    ],
  ],
  [
    "start.practice",
    [
      ["crown", "tour.title", "#/tour"],
      ["play", "daily.title", "#/daily"],
      ["again", "puzzles.title", "#/puzzles"],
      ["up", "progress.title", "#/progress"],
    ],
  ],
];

export function Start({ home }: { home: Home }) {
  const [pairing, setPairing] = useState(false);
  const [setting, setSetting] = useState(false);
  const [listing, setListing] = useState(false);
  const waiting = home.tables.filter((table) => table.your_turn);
  const running = home.tables.filter((table) => !table.winners && !table.your_turn);
  const guest = home.role === "guest";
  // Someone has moved since this page was drawn.
  useEffect(() => {
    if (turns.value.length !== waiting.length) refreshHome().catch(() => {});
  }, [turns.value.length]);
  useNotifications();
  return (
    <main class="start">
      <div class="start-top">
        <LanguagePicker />
        <IconButton icon="menu" label={t("settings.title")} onClick={() => setSetting(true)} />
      </div>
      <div class="hero">
        <div class="hero-cast">
          <span>
            <Die paint="pink" face={5} />
          </span>
          <span>
            <Face character="rabbit" mood="happy" />
          </span>
          <span>
            <Face character="fox" mood="sly" />
          </span>
          <span>
            <Face character="chick" mood="eager" />
          </span>
          <span>
            <Die paint="teal" face={6} />
          </span>
        </div>
        <h1 class="logo" tabIndex={-1}>
          {t("title")}
        </h1>
        <p class="tagline">{t("start.tagline")}</p>
        <Games title={t("turns.title")} tables={waiting} few={waiting.length} />
        {guest ? (
          <p class="card">{t("error.members_only")}</p>
        ) : (
          <a class="button primary first-step" href="#/new">
            {t("start.new")}
          </a>
        )}
        {!onSite && (
          <a class={guest ? "button primary first-step" : "button quiet"} href="#/join">
            <Icon name="people" />
            {t("start.join")}
          </a>
        )}
        <Games title={t("start.running")} tables={running} />
        {onSite && <SiteNotes hasGames={home.tables.length > 0} />}
        <div class="start-groups">
          {(guest ? GROUPS.slice(0, 1) : GROUPS).map(([title, links]) => (
            <nav key={title} class="card" aria-label={t(title)}>
              <h2>{t(title)}</h2>
              {links.map(([icon, label, href]) => (
                <a key={href} class="button" href={href}>
                  <Icon name={icon} />
                  {t(label)}
                </a>
              ))}
            </nav>
          ))}
        </div>
      </div>
      <Skyline />
      <div class="street">
        <Games title={t("start.finished")} tables={home.tables.filter((table) => table.winners)} />
        {!guest && <OpenRecord />}
        {onSite ? (
          <p class="small">{t("pocket.server")}</p>
        ) : guest && !home.tables.length ? null : (
          <button type="button" class="quiet" onClick={() => setPairing(true)}>
            <Icon name="phone" />
            {t("household.add")}
          </button>
        )}
        {home.role === "owner" && !onSite && (
          <button type="button" class="quiet" onClick={() => setListing(true)}>
            <Icon name="people" />
            {t("members.title")}
          </button>
        )}
        <p class="small">
          {t("start.notice")} <a href="#/about">{t("about.title")}</a>
        </p>
      </div>
      {setting && (
        <Dialog title={t("settings.title")} onClose={() => setSetting(false)}>
          <div>
            <Preferences />
          </div>
        </Dialog>
      )}
      {listing && <MembersDialog onClose={() => setListing(false)} />}
      {pairing && <HouseholdDialog onClose={() => setPairing(false)} />}
    </main>
  );
}

async function refreshHome(): Promise<void> {
  homeStore.value = await api.hello();
}

function Games({ title, tables, few = 2 }: { title: string; tables: Listed[]; few?: number }) {
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  return (
    <section class="games">
      <h2>{title}</h2>
      <ul>
        {(all ? tables : tables.slice(0, few)).map((table) => (
          <Game key={table.id} table={table} />
        ))}
      </ul>
      {!all && tables.length > few && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          {t("start.more", { count: tables.length - few })}
        </button>
      )}
    </section>
  );
}

function Game({ table }: { table: Listed }) {
  const [deleting, setDeleting] = useState(false);
  const { winners, seats, round } = table;
  const who = winners?.map((seat) => seats[seat].name);
  const progress = who
    ? t(who.length > 1 ? "result.shared" : who.length ? "result.winner" : "start.beaten", { who })
    : t(round ? "start.round" : "start.waiting", { round });
  const action = table.yours ? "start.delete" : "start.leave";
  const whoLoses = !table.shared ? "own" : winners ? "guests" : "running";
  const answer = (yes: boolean) => {
    setDeleting(false);
    if (!yes) return;
    (table.yours ? api.remove : api.leave)(table.id).then(refreshHome).catch(showError);
  };
  return (
    <li class="card">
      {table.damaged ? (
        <RecordDownload table={table.id}>
          <span class="names">{t("start.damaged")}</span>
          <span class="small">{[t("start.damaged.download"), day(table.updated)].join(" · ")}</span>
        </RecordDownload>
      ) : (
        <a href={`#/table/${table.id}`}>
          <span class="names">
            {seats.map((seat, n) => (
              <span key={seat.paint}>
                <Avatar character={castOf(seats)[n]} paint={seat.paint} />{" "}
                <bdi>{plain(seat.name)}</bdi>
              </span>
            ))}
          </span>
          <span class="small">
            {[say(`edition.${table.edition}`), progress, day(table.updated)].join(" · ")}
          </span>
          {table.deadline && (
            <b class="small">
              {t("turns.deadline", {
                count: Math.max(1, Math.round((table.deadline - Date.now() / 1000) / 3600)),
              })}
            </b>
          )}
        </a>
      )}
      <IconButton
        icon={table.yours ? "bin" : "close"}
        label={t(action)}
        onClick={() => setDeleting(true)}
      />
      {deleting && (
        <Confirm
          title={t(action)}
          text={t(table.yours ? `start.delete.text.${whoLoses}` : "start.leave.text")}
          yes={t(table.yours ? "start.delete.yes" : "people.leave.yes")}
          onAnswer={answer}
        />
      )}
    </li>
  );
}
