import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { service } from "../../household/host";
import { Loading } from "../../pocket/Loading";
import { ModuleFinder } from "../../reference/ModuleFinder";
import { TileFinder } from "../../reference/TileFinder";
import { host } from "../../relay/host";
import { go } from "../../state";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { inCoins, say, t } from "../../words";
import { Top } from "../parts";
import { LogReferee } from "../referee/LogReferee";
import { Result } from "../result/Result";
import { boxOf } from "../rules/boxes";
import { gameIn, logs, withPeople } from "../storage/localLogs";
import { follow, refusals, whyOutOfReach } from "../storage/sync";
import { Menu } from "./Menu";
import type { Open } from "./open";
import { Pad } from "./Pad";
import { Share } from "./Share";

interface Props {
  id: string;
  linkKey?: string;
  /** What follows the id in the route: `sheet`, or the referee's round and casino. */
  view: string[];
}

export function LogPage({ id, linkKey, view }: Props) {
  const refusal = refusals.value[id];
  const log = logs.get(id);
  const cutOff = whyOutOfReach(log);
  const written = gameIn(log);
  const game = written && log.role === "own" ? withPeople(written) : written;
  const sawPlay = useRef(false);
  useLayoutEffect(() => follow(id, linkKey), [id, linkKey]);
  // The key is kept on the phone, and must not stay in an address that may be shown or sent on.
  useEffect(() => void (linkKey && service && go(`log/${id}`, true)), [id, linkKey]);
  useEffect(() => void (log.hosted && host()), [log.hosted]);
  const children = !!game?.head.children;
  useLayoutEffect(() => {
    inCoins.value = children;
    return () => {
      inCoins.value = false;
    };
  }, [children]);

  if (!game) {
    const why = !service ? t("error.no_log") : cutOff;
    return (
      <main class="page narrow">
        <Top title={t("pad.title")} />
        {refusal || why ? (
          <div role="alert">
            <Problem why={refusal ?? new Error(why)} />
          </div>
        ) : (
          <p>{t("pad.loading")}</p>
        )}
        <Loading />
      </main>
    );
  }
  const open = {
    log,
    game,
    writable: log.role !== "view" && !log.on_screen && !game.head.on_screen,
  };
  const [round, casino] = view.map(Number);
  if (open.writable && /^[1-9]\d?,[1-7]$/.test(`${view}`) && round <= game.head.rounds) {
    return <LogReferee key={`${view}`} {...open} round={round} casino={casino} />;
  }
  const canGuide = open.writable && !!game.head.steps && !game.head.finished;
  const guided = canGuide && !view.length;
  const top = <LogTop {...open} guided={canGuide ? guided : undefined} />;
  if (game.head.finished && !view.length)
    return <Result {...open} top={top} fresh={sawPlay.current} />;
  sawPlay.current = !game.head.finished;
  return <Pad {...open} top={top} guided={guided} />;
}

/** `guided` is left out where the log has no steps to show. */
function LogTop({ guided, ...open }: Open & { guided?: boolean }) {
  const { log, game } = open;
  const [showing, show] = useState<"menu" | "share" | "reference" | null>(null);
  const cutOff = whyOutOfReach(log);
  const trouble = logs.isUnsaved(log.id) ? new Error(t("pad.unsaved")) : refusals.value[log.id];
  const reference = boxOf(game.head.edition).royale
    ? "tiles"
    : game.head.edition === "boulevard" && "modules";
  const waiting = log.unsent.length ? "pad.sync.waiting" : "pad.sync.cut_off";
  return (
    <div class="pad-log-top">
      <Top title={say(`edition.${game.head.edition}`)} back={game.head.finished ? "history" : ""}>
        {guided !== undefined && (
          <IconButton
            icon={guided ? "pad" : "log"}
            label={t(guided ? "step.to_sheet" : "step.to_steps")}
            onClick={() => go(`log/${log.id}${guided ? "/sheet" : ""}`, true)}
          />
        )}
        {reference && (
          <IconButton icon="book" label={t(`ref.${reference}`)} onClick={() => show("reference")} />
        )}
        {service && (
          <IconButton icon="people" label={t("pad.share")} onClick={() => show("share")} />
        )}
        <IconButton icon="menu" label={t("pad.menu")} onClick={() => show("menu")} />
      </Top>
      <div role="status">
        {trouble ? <Problem why={trouble} /> : cutOff && <p class="pad-offline">{t(waiting)}</p>}
      </div>
      {showing === "menu" && <Menu {...open} onClose={() => show(null)} />}
      {showing === "reference" && reference && (
        <Dialog title={t(`ref.${reference}`)} onClose={() => show(null)}>
          {reference === "tiles" ? <TileFinder /> : <ModuleFinder />}
        </Dialog>
      )}
      {showing === "share" && <Share log={log} onClose={() => show(null)} />}
    </div>
  );
}
