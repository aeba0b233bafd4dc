import "./index.css";
import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { connectToWorker, loadMeanwhile } from "../pocket/install";
import { Loading } from "../pocket/Loading";
import { onSite } from "../pocket/site";
import { ModuleFinder } from "../reference/ModuleFinder";
import { TileFinder } from "../reference/TileFinder";
import { route } from "../state";
import { followTheme } from "../theme";
import { Guard } from "../ui/Guard";
import { Notice } from "../ui/Notice";
import { language, loadLanguage, t } from "../words";
import { History } from "./history/History";
import { Home } from "./home/Home";
import { Top } from "./parts";
import { LoneReferee } from "./referee/LoneReferee";
import { BlankSheet } from "./sheet/BlankSheet";
import { LogPage } from "./sheet/LogPage";
import { adoptFromLogs } from "./storage/history";
import { upgradeReleased } from "./storage/localLogs";
import { borrowScreenLogs } from "./storage/screenGames";
import { keepSyncing } from "./storage/sync";

const ReferencePage = ({ kind }: { kind: "tiles" | "modules" }) => (
  <main class="page pad-reference">
    <Top title={t(`ref.${kind}`)} />
    <nav class="buttons left">
      {(["tiles", "modules"] as const).map((one) => (
        <a
          key={one}
          class="button"
          href={`#/${one}`}
          aria-current={one === kind ? "page" : undefined}
        >
          {t(one === "tiles" ? "edition.royale" : "edition.boulevard")}
        </a>
      ))}
    </nav>
    {kind === "tiles" ? <TileFinder /> : <ModuleFinder />}
  </main>
);

function Page() {
  const [, page = "", id = "", ...rest] = route.value.split("/");
  if ((page === "log" || page === "link") && /^[0-9a-f]{16,32}$/.test(id)) {
    const [linkKey, view] = page === "link" ? [rest[0]?.slice(0, 64), []] : [undefined, rest];
    return <LogPage key={page + id} id={id} linkKey={linkKey} view={view} />;
  }
  if (page === "history") return <History />;
  if (page === "referee") return <LoneReferee />;
  if (page === "tiles" || page === "modules") return <ReferencePage kind={page} />;
  if (page === "blank") return <BlankSheet />;
  return <Home />;
}

function App() {
  const [spoken, hash] = [language.value, route.value];
  const first = useRef(true);
  useEffect(() => {
    const heading = document.querySelector("h1");
    document.title = [heading?.textContent, t("title")].filter(Boolean).join(" · ");
  }, [spoken, hash]);
  useEffect(() => {
    // A screen reader is told of the new page by being taken to its heading.
    if (!first.current) document.querySelector("h1")?.focus();
    first.current = false;
    scrollTo(0, 0);
  }, [hash]);
  return (
    <>
      <Guard page of={hash}>
        <Page />
      </Guard>
      <Loading />
      <Notice />
    </>
  );
}

connectToWorker();
followTheme();
upgradeReleased();
addEventListener("hashchange", upgradeReleased);
keepSyncing();
Promise.all([loadLanguage(), borrowScreenLogs()]).then(() => {
  adoptFromLogs();
  render(<App />, document.body);
  loadMeanwhile(false);
});
if (!onSite && document.querySelector("link[rel=manifest]")) {
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}
