import { useEffect, useState } from "preact/hooks";
import { seatName } from "../describe";
import { castOf } from "../faces/cast";
import { Avatar, Face } from "../faces/Face";
import { useNotifications } from "../invite/Notify";
import { api } from "../net/api";
import { Die } from "../pieces/Die";
import { Skyline } from "../pieces/Skyline";
import { RecordDownload } from "../pocket/RecordDownload";
import { SiteNotes } from "../pocket/SiteNotes";
import { onSite } from "../pocket/site";
import type { Home, Listed } from "../protocol";
import { openVisits, Visits } from "../relay/Visits";
import { home as homeStore, route, showError, turns } from "../state";
import { stored } from "../stored";
import { Confirm } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { LanguagePicker } from "../ui/LanguagePicker";
import { lazy } from "../ui/lazy";
import { day, say, t } from "../words";
import { Door } from "./Door";

const Settings = lazy(async () => (await import("./Settings")).Settings);

/** This device has opened a lesson. */
const hasLearnt = stored("learnt", false);
route.subscribe((hash) => {
  if (hash.startsWith("#/learn")) hasLearnt.value = true;
});

export function Start({ home }: { home: Home }) {
  const [setting, setSetting] = useState(false);
  const waiting = home.tables.filter((table) => table.your_turn);
  const running = home.tables.filter((table) => !table.winners && !table.your_turn);
  const guest = home.role === "guest";
  const usual = home.tables.length || hasLearnt.value ? "play" : "learn";
  const next =
    waiting.length || openVisits().length
      ? "turn"
      : running.length
        ? "go on"
        : guest
          ? "join"
          : usual;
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
        <Games title={t("turns.title")} tables={waiting} few={waiting.length} isNext />
        <Games title={t("start.running")} tables={running} isNext={next === "go on"} />
        <Visits />
        {next === "learn" && (
          <a class="button primary first-step" href="#/learn">
            {t("lesson.title")}
          </a>
        )}
        {guest && (
          <p class="card">{t(home.tables.length ? "start.as_guest" : "error.members_only")}</p>
        )}
        <nav class="doors">
          {!guest && <Door icon="dice" name="start.new" href="#/new" isNext={next === "play"} />}
          {!guest && <Door icon="pad" name="start.scorepad" href="scorepad/" />}
          <Door icon="bulb" name="start.practice" href="#/better" />
        </nav>
        <a class={next === "join" ? "button primary first-step" : "button quiet"} href="#/join">
          <Icon name="people" />
          {t("start.join")}
        </a>
        {onSite && <SiteNotes hasGames={home.tables.length > 0} />}
      </div>
      <Skyline />
      <div class="street">
        <Games title={t("start.finished")} tables={home.tables.filter((table) => table.winners)} />
        {guest && home.tables.some((table) => table.winners) && (
          <a class="button quiet" href="scorepad/#/history">
            {t("start.history")}
          </a>
        )}
        <p class="small">
          {t("start.notice")} <a href="#/about">{t("about.title")}</a>
        </p>
      </div>
      {setting && <Settings home={home} onClose={() => setSetting(false)} />}
    </main>
  );
}

async function refreshHome(): Promise<void> {
  homeStore.value = await api.hello();
}

interface GamesProps {
  title: string;
  tables: Listed[];
  few?: number;
  /** Its first game is the page's next step. */
  isNext?: boolean;
}

function Games({ title, tables, few = 2, isNext }: GamesProps) {
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  return (
    <section class={isNext ? "games next" : "games"}>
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
  const who = winners?.map((seat) => seatName(seats[seat]));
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
                <bdi>{seatName(seat)}</bdi>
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
