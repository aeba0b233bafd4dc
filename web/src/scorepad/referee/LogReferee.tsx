import { useState } from "preact/hooks";
import { casinoName } from "../../pieces/Takings";
import { go } from "../../state";
import { stored } from "../../stored";
import { Confirm } from "../../ui/Dialog";
import { t } from "../../words";
import { tellEntry } from "../describe";
import { type Count, SLOT } from "../log";
import { Top } from "../parts";
import { payment, replacedBy } from "../rules/payout";
import type { Open } from "../sheet/open";
import { write } from "../storage/localLogs";
import { Referee } from "./Referee";

/** The casino that is being counted, so that a reload does not lose it. */
const draft = stored<{ place: string; count: Count } | null>("referee-draft", null);

/** The referee at one casino of a log. Paying it leads on to the next. */
export function LogReferee({ log, game, round, casino }: Open & { round: number; casino: number }) {
  const place = `${log.id}/${round}/${casino}`;
  const begun = draft.value;
  const paid = game.counts.find((count) => count.round === round && count.casino === casino);
  const fresh: Count = paid ?? { kind: "dice", round, casino, notes: [], dice: [] };
  const count = begun?.place === place ? begun.count : fresh;
  const sheet = `log/${log.id}${game.head.finished ? "/sheet" : ""}`;
  const next =
    !paid && casino < (game.head.slot ? SLOT : 6) && `log/${log.id}/${round}/${casino + 1}`;
  const [asking, setAsking] = useState("");
  const replaced = replacedBy(game, count).map((entry) => tellEntry(game.head, entry));
  const ask = (then: string) => (replaced.length ? setAsking(then) : pay(then));
  const pay = (then: string) => {
    write(log.id, payment(game, count));
    draft.value = null;
    go(then, true);
  };
  const empty = !count.notes.length;
  return (
    <main class="page pad-referee">
      <Top title={casinoName(casino)} back={sheet}>
        <span class="small">{t("start.round", { round })}</span>
      </Top>
      <Referee
        game={game}
        count={count}
        onChange={(count) => {
          draft.value = { place, count };
        }}
      >
        <button
          type="button"
          class={next ? undefined : "primary"}
          disabled={empty}
          onClick={() => ask(sheet)}
        >
          {t("pad.referee.pay")}
        </button>
        {next && (
          <button type="button" class="primary" disabled={empty} onClick={() => ask(next)}>
            {t("pad.referee.next")}
          </button>
        )}
      </Referee>
      {asking && (
        <Confirm
          title={t("pad.referee.replace")}
          text={[t("pad.referee.replace.text"), ...replaced].join(" ")}
          yes={t("pad.referee.replace.yes")}
          onAnswer={(yes) => (yes ? pay(asking) : setAsking(""))}
        />
      )}
    </main>
  );
}
