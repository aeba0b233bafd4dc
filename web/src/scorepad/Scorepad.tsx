import "./words";
import { useEffect, useRef } from "preact/hooks";
import { ModuleFinder } from "../reference/ModuleFinder";
import { TileFinder } from "../reference/TileFinder";
import { route } from "../state";
import { pageName } from "../title";
import { language, loadLanguage, t } from "../words";
import { History } from "./history/History";
import { Home } from "./home/Home";
import { Top } from "./parts";
import { LoneReferee } from "./referee/LoneReferee";
import { BlankSheet } from "./sheet/BlankSheet";
import { LogPage } from "./sheet/LogPage";
import { moveOldLogs } from "./storage/migration";
import { keepSyncing } from "./storage/sync";

const ReferencePage = ({ kind }: { kind: "tiles" | "modules" }) => (
  <main class="page pad-reference">
    <Top title={t(`ref.${kind}`)} />
    <nav class="buttons left">
      {(["tiles", "modules"] as const).map((guide) => (
        <a
          key={guide}
          class="button"
          href={`#/${guide}`}
          aria-current={guide === kind ? "page" : undefined}
        >
          {t(guide === "tiles" ? "edition.royale" : "edition.boulevard")}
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

function Scorepad() {
  const [spoken, hash] = [language.value, route.value];
  const first = useRef(true);
  useEffect(() => {
    const heading = document.querySelector("h1");
    pageName.value = heading?.textContent ?? "";
  }, [spoken, hash]);
  useEffect(() => {
    // A screen reader is told of the new page by being taken to its heading.
    if (!first.current) document.querySelector("h1")?.focus();
    first.current = false;
    scrollTo(0, 0);
  }, [hash]);
  return <Page />;
}

/** Gives the scorepad's pages, once this device's logs and people have been read. */
export async function openScorepad() {
  await loadLanguage().catch(() => {});
  await moveOldLogs();
  keepSyncing();
  return Scorepad;
}
