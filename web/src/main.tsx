import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "./net/api";
import type { Refusal } from "./net/http";
import { atScorepad, root } from "./net/root";
import { python } from "./pocket/connection";
import { loadMeanwhile } from "./pocket/install";
import { hostWhenShared } from "./relay/host";
import { visited } from "./relay/rooms";
import { Waiting } from "./relay/Waiting";
import { startApp } from "./shell";
import { JoinHousehold, JoinTable } from "./start/Join";
import { NoServer } from "./start/NoServer";
import { Start } from "./start/Start";
import { home, route } from "./state";
import { pageName } from "./title";
import { ErrorPage } from "./ui/ErrorPage";
import { lazy } from "./ui/lazy";
import { type Key, language, t } from "./words";

const PositionPage = lazy(async () => (await import("./position/PositionPage")).PositionPage);
const ReviewPage = lazy(async () => (await import("./coach/ReviewPage")).ReviewPage);
const ProgressPage = lazy(async () => (await import("./practice/ProgressPage")).ProgressPage);
const PuzzlesPage = lazy(async () => (await import("./practice/PuzzlesPage")).PuzzlesPage);
const DailyPage = lazy(async () => (await import("./practice/DailyPage")).DailyPage);
const TourPage = lazy(async () => (await import("./practice/TourPage")).TourPage);
const RulesPage = lazy(async () => (await import("./learn/pages")).RulesPage);
const About = lazy(async () => (await import("./learn/pages")).About);
const Tutorial = lazy(async () => (await import("./learn/Tutorial")).Tutorial);
const GetBetter = lazy(async () => (await import("./start/GetBetter")).GetBetter);
const MoveGames = lazy(async () => (await import("./start/MoveGames")).MoveGames);
const SetUp = lazy(async () => (await import("./setup/SetUp")).SetUp);
const TablePage = lazy(async () => (await import("./table/TablePage")).TablePage);

const Scorepad = lazy(async () => (await import("./scorepad/Scorepad")).openScorepad());

const TITLES: Record<string, Key | undefined> = {
  new: "start.new",
  join: "start.join",
  better: "start.practice",
  move: "moving.title",
  rules: "rules.title",
  about: "about.title",
  ask: "position.title",
  review: "review.title",
  progress: "progress.title",
  puzzles: "puzzles.title",
  daily: "daily.title",
  tour: "tour.title",
  learn: "lesson.title",
  table: "title.table",
  tv: "title.table",
};

/** Every other page is about this device's own games, so going there ends a visit. */
const OF_A_VISIT = ["join", "table", "tv", "review", "rules"];

/** Does for a change of page what a browser does for a load: a new title, read from the top. */
function useArrival(page: string): void {
  const name = Object.hasOwn(TITLES, page) && TITLES[page];
  const first = useRef(true);
  useLayoutEffect(() => {
    pageName.value = name ? t(name) : "";
  }, [name, language.value]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!first.current) document.querySelector("h1")?.focus({ preventScroll: true });
    first.current = false;
  }, [page]);
}

function Page() {
  const [, page = "", id = "", ...rest] = route.value.split("/");
  const known = home.value;
  const [failure, setFailure] = useState<Refusal>();
  const arriving = page === "key";
  const leaving = !!visited && !OF_A_VISIT.includes(page);
  useEffect(() => {
    if (leaving) return location.replace(root + location.hash);
    let timer = 0;
    const greet = () =>
      api.hello().then(
        (answer) => {
          home.value = answer;
        },
        (error) => {
          setFailure(error);
          timer = window.setTimeout(greet, 3000);
        },
      );
    if (!arriving) greet();
    return () => clearTimeout(timer);
    // As it starts, Python takes in the games that were played as a guest.
  }, [page, python.value === "started"]);

  useArrival(page);

  if (leaving) return null;
  if (failure?.code === "outdated") return <NoServer why={failure} />;
  if (visited && !known) return <Waiting why={failure?.message} />;
  if (arriving) return <JoinHousehold key={id} doorKey={id} />;
  if (!known) return failure ? <NoServer why={failure} /> : null;
  if (known.role === "guest" && ["new", "ask", "daily", "tour"].includes(page)) {
    return <ErrorPage why={t("error.members_only")} />;
  }
  if (page === "new") return <SetUp home={known} box={id} />;
  if (page === "rules") return <RulesPage home={known} name={id} part={rest[0]} />;
  if (page === "ask") return <PositionPage home={known} link={id && [id, ...rest].join("/")} />;
  if (page === "better") return <GetBetter home={known} />;
  if (page === "move") return <MoveGames />;
  if (page === "progress") return <ProgressPage />;
  if (page === "puzzles") return <PuzzlesPage table={id} place={rest[0]} />;
  if (page === "tour") return <TourPage name={id} />;
  if (page === "daily") return <DailyPage />;
  if (page === "review" && /^\w+$/.test(id)) return <ReviewPage key={id} id={id} place={rest} />;
  if (page === "about") return <About />;
  if (page === "learn") return <Tutorial key={id} name={id || "basics"} back={rest.join("/")} />;
  if (page === "join") return <JoinTable key={id} code={id} />;
  if ((page === "table" || page === "tv") && /^\w+$/.test(id)) {
    return <TablePage key={page + id} id={id} screen={page === "tv"} />;
  }
  return <Start home={known} />;
}

if (route.peek().startsWith("#/table/")) TablePage.preload();
startApp(atScorepad ? Scorepad : Page, !atScorepad).then(() => {
  // A guest is spared the download until they go to their own pages.
  if (visited) return;
  loadMeanwhile(!atScorepad);
  hostWhenShared();
});
