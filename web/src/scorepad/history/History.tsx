import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { codeOf, server, service } from "../../household/host";
import { peopleFacts } from "../../household/people";
import { Skyline } from "../../pieces/Skyline";
import { Loading } from "../../pocket/Loading";
import { Problem } from "../../ui/Problem";
import { t } from "../../words";
import { BackUp, OnlyCopy } from "../files/BackUp";
import { Import } from "../files/Import";
import { Top } from "../parts";
import { fetchHistory, type History as Games, localHistory, sharedGames } from "../storage/history";
import { reachable } from "../storage/sync";
import { distinctGames, settleTwin, twins } from "../storage/twins";
import { Charts } from "./Charts";
import { careersOf } from "./careers";
import { Filters, filtered, NO_FILTER } from "./Filters";
import { GameList } from "./GameList";
import { Questions } from "./Questions";
import { Season } from "./Season";

/** A sleeping laptop may never answer. After this long, the phone's own games are shown. */
const PATIENCE_MS = 1500;

type Found = Games & { cutOff?: boolean; outdated?: Error };

/** It outlasts the page, for coming back from a game. */
const filter = signal(NO_FILTER);

function useHistory(): [Found | undefined, () => void] {
  const [found, setFound] = useState<Found>();
  const [asked, ask] = useState({});
  const online = reachable.value;
  useLayoutEffect(() => {
    const own = (cutOff = !!server) => setFound({ ...localHistory(), cutOff });
    if (!service) return own();
    let wanted = true;
    let timer = found ? 0 : setTimeout(() => own(), PATIENCE_MS);
    const show = (served: Games) => {
      setFound(served);
      if (served.waiting) ask({});
    };
    const fail = (error: unknown) => {
      if (codeOf(error) === "members_only") return own(false);
      if (codeOf(error) === "outdated")
        return setFound({ ...localHistory(), outdated: error as Error });
      own(true);
      if (server) timer = setTimeout(() => ask({}), 4 * PATIENCE_MS);
    };
    fetchHistory()
      .finally(() => clearTimeout(timer))
      .then(
        (served) => wanted && show(served),
        (error) => wanted && fail(error),
      );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, online]);
  return [found, () => ask({})];
}

export function History() {
  const [found, refresh] = useHistory();
  const { kept: all, merged } = useMemo(
    () => distinctGames(found?.games ?? []),
    [found, twins.latest],
  );
  const games = useMemo(() => filtered(all, filter.value), [all, filter.value]);
  const careers = useMemo(() => careersOf(games), [games, peopleFacts.facts]);
  const count = { count: games.length, digits: games.length.toLocaleString("en") };
  const shared = sharedGames();
  return (
    <main class="page pad-history">
      <Top title={t("pad.history")} />
      <OnlyCopy />
      {found?.outdated && (
        <div class="pad-wide" role="alert">
          <Problem why={found.outdated} />
        </div>
      )}
      {found?.cutOff && <p class="pad-aside pad-wide">{t("pad.history.cut_off")}</p>}
      {!!found?.waiting && (
        <p class="pad-aside pad-wide">{t("pad.history.waiting", { count: found.waiting })}</p>
      )}
      <Questions games={all} onDeleted={refresh} />
      {all.length > 0 && (
        <Filters
          games={all}
          filter={filter.value}
          onChange={(chosen) => {
            filter.value = chosen;
          }}
        />
      )}
      {found && !games.length && (all.length > 0 || !shared.length) && (
        <div class="pad-more pad-empty">
          <Skyline />
          <p>
            {t(
              all.length
                ? "pad.history.no_match"
                : service
                  ? "pad.history.none"
                  : "pad.history.none.alone",
            )}
          </p>
        </div>
      )}
      {careers.length > 0 && <Season careers={careers} />}
      <GameList title={t("pad.history.games", count)} games={games} onDeleted={refresh} />
      {careers.length > 0 && <Charts careers={careers} games={games} everyone={all} />}
      <GameList title={t("pad.history.shared")} games={shared} guest />
      <GameList
        title={t("pad.twins.merged")}
        games={merged}
        onDeleted={refresh}
        onUnmerge={settleTwin}
      />
      <Loading />
      {found && (
        <div class="buttons pad-wide">
          <Import onAdded={refresh} />
          <BackUp />
          <a class="button primary" href="#/">
            {t("pad.history.new")}
          </a>
        </div>
      )}
    </main>
  );
}
