import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go, notice } from "../../state";
import { Confirm } from "../../ui/Dialog";
import { upTo } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { UNIT } from "../../unit";
import { t } from "../../words";
import { nameOf, tellEntry } from "../describe";
import { entering, setting } from "../edits";
import { chipsFor, type Entry, samePlace, type Written } from "../log";
import { Ask } from "../parts";
import { doubtsOf } from "../rules/doubts";
import { type Warning, warningsOf } from "../rules/warnings";
import { Guide, StepButtons } from "../steps/Guide";
import { placeAmong, type Step, stepsOf } from "../steps/steps";
import { accept, amend, gameIn, logs, undo, update, write } from "../storage/localLogs";
import { DoubtCard } from "./DoubtCard";
import type { Open } from "./open";
import { type Cell, cellKey, entriesIn, lastEntry, type Row, rowKey } from "./places";
import { Sheet } from "./Sheet";
import { Tray } from "./Tray";

/** The cell that was tapped, and the entry in it that the next note replaces, if any. */
export interface Aim {
  cell: Cell;
  entry?: string;
}

interface Props extends Open {
  top: ComponentChildren;
  /** One step of the round is shown, in place of the whole sheet. */
  guided: boolean;
}

export function Pad({ log, game, writable, top, guided }: Props) {
  const page = useRef<HTMLElement>(null);
  const opened = useRef(false);
  const [aim, setAim] = useState<Aim | null>(null);
  const [said, setSaid] = useState("");
  const [lastEntered, setLastEntered] = useState<string>();
  const [revealing, setRevealing] = useState(false);
  const { head } = game;
  const steps = guided ? stepsOf(game) : [];
  const at = guided ? placeAmong(steps, game, log.step) : -1;
  const step: Step | undefined = steps[at];
  const lastStep = Object.values(log.undo.at(-1)?.after ?? {});
  const last = lastEntry(game);
  const doubt = doubtsOf(game).at(0);
  const warning =
    writable && !doubt && warningsOf(game).find((warning) => !log.accepted.includes(warning.id));
  const shortFine = game.entries.find(
    ({ id, kind, written }) => id === lastEntered && kind === "fine" && written,
  );
  const pick = (selector: string) => page.current?.querySelector<HTMLElement>(selector);

  /** The sheet rolls on by itself, so that the next casinos are always in reach of a thumb. */
  function rollTo(row: Row) {
    const rows = [...(page.current?.querySelectorAll("[data-row]") ?? [])];
    const place = rows.findIndex((element) => element.getAttribute("data-row") === rowKey(row));
    const [sheet, names] = [pick(".pad-sheet"), pick("thead th")];
    const ahead = rows[place + 3] ?? pick(".pad-end");
    if (place < 0 || !sheet || !names || !ahead) return;
    const hidden = ahead.getBoundingClientRect().bottom - sheet.getBoundingClientRect().bottom;
    const spare = rows[place].getBoundingClientRect().top - names.getBoundingClientRect().bottom;
    const gently = opened.current && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    sheet.scrollBy({
      top: Math.min(Math.max(0, hidden), spare),
      behavior: gently ? "smooth" : "auto",
    });
  }
  useLayoutEffect(() => {
    if (last && !aim && (!step || opened.current)) rollTo(last);
    opened.current = true;
  }, [last?.id]);
  useLayoutEffect(() => {
    if (!aim) return;
    pick(`[data-cell="${cellKey(aim.cell)}"]`)?.scrollIntoView({ block: "nearest" });
    pick(".pad-keys button")?.focus();
  }, [aim]);
  useLayoutEffect(() => {
    if (step) pick(".pad-sheet")?.scrollTo(0, 0);
    setAim(null);
    setSaid("");
  }, [step?.id]);

  function choose(cell: Cell) {
    const again = aim && cellKey(aim.cell) === cellKey(cell);
    // A player may win many awards in a round. Anywhere else, a second tap is a correction.
    const entry = cell.kind === "award" ? undefined : entriesIn(game, cell).at(-1)?.id;
    setAim(again ? null : { cell, entry });
  }

  function letGo(words = "") {
    if (aim) pick(`[data-cell="${cellKey(aim.cell)}"]`)?.focus({ preventScroll: true });
    setAim(null);
    setSaid(words);
  }

  /** Gives the entry as it counts, since a fine may be more than the player can pay. */
  function put(entry: Entry, replaced?: string): Written | undefined {
    const changes = entering(game, entry, replaced);
    write(log.id, changes);
    return gameIn(logs.get(log.id))?.entries.find(({ id }) => id === Object.keys(changes)[0]);
  }

  function enter(amount: number) {
    if (!aim) return;
    const entry = { ...aim.cell, amount };
    const paid = put(entry, aim.entry);
    const asksForChips = paid?.kind === "fine" && paid.written;
    setLastEntered(paid?.id);
    if (step) goTo(step);
    letGo(asksForChips ? "" : amount ? tellEntry(head, paid ?? entry) : t("pad.removed"));
  }

  /** What cannot be paid now is not owed later, out of the next rounds' chips. */
  function payWithChips(fine: Written, chips: number) {
    const entry = { ...cellOf(fine), amount: fine.amount + chips * UNIT };
    const paid = entry.amount === fine.written ? fine : put(entry, fine.id);
    setLastEntered(undefined);
    setSaid(tellEntry(head, paid ?? entry));
  }

  function takeBack() {
    const [undone] = undo(log.id);
    const row = game.entries.find((entry) => entry.id === undone);
    if (row) rollTo(row);
    letGo(t(undone ? "pad.undone" : "pad.undone.not"));
  }

  function mend({ entry, round, casino }: Warning) {
    const counted = game.counts.some((count) => samePlace(count, { round, casino }));
    if (!entry || (counted && /^r\d/.test(entry.id))) return go(`log/${log.id}/${round}/${casino}`);
    if (step && !step.rows.some((row) => rowKey(row) === rowKey(entry)))
      return go(`log/${log.id}/sheet`, true);
    setAim({ cell: cellOf(entry), entry: entry.id });
    rollTo(entry);
  }

  const goTo = ({ id }: Step) => update(log.id, () => ({ step: id }));

  function reveal() {
    amend(log.id, setting({ finished: true }));
    update(log.id, () => ({ undo: [] }));
    go(`log/${log.id}`, true);
  }

  function end() {
    if (!last) notice.value = { text: t("pad.reveal.empty") };
    else if (game.entries.some((entry) => entry.round === head.rounds)) reveal();
    else setRevealing(true);
  }

  return (
    <main class="pad" ref={page} onKeyDown={(event) => event.key === "Escape" && aim && letGo()}>
      {top}
      <Sheet
        id={log.id}
        game={game}
        aim={aim}
        only={step?.rows}
        guide={step && <Guide {...{ log, game, writable, step }} />}
        onChoose={writable ? choose : undefined}
      >
        <div class="pad-end">
          {step ? null : head.finished ? (
            <a class="button primary large" href={`#/log/${log.id}`}>
              {t("pad.to_result")}
            </a>
          ) : writable ? (
            <button type="button" class="primary large" onClick={end}>
              <Icon name="crown" />
              {t("pad.reveal")}
            </button>
          ) : (
            <p class="small">{t("pad.following.end")}</p>
          )}
        </div>
      </Sheet>
      <div class="pad-dock">
        <div role="alert">
          {doubt && !aim && <DoubtCard {...{ log, game, writable, doubt }} />}
          {shortFine && !aim && (
            <Ask
              text={t("pad.fine.chips", { ...shortFine, who: nameOf(head, shortFine.seat) })}
              answers={[0, ...upTo(chipsFor(shortFine))].map((chips) => [
                String(chips),
                () => payWithChips(shortFine, chips),
              ])}
            />
          )}
          {warning && !shortFine && !aim && (
            <Ask
              text={warning.question}
              answers={[
                [t("pad.warning.mend"), () => mend(warning)],
                [t("pad.warning.accept"), () => accept(log.id, [warning])],
              ]}
            />
          )}
        </div>
        {writable ? (
          <Tray
            game={game}
            aim={aim}
            said={said}
            undoable={
              step?.kind === "set_up" &&
              lastStep.some((value) => value?.kind === "tile" && value.round === step.round)
            }
            onAim={setAim}
            onEnter={enter}
            onUndo={log.undo.length ? takeBack : undefined}
          >
            {step && <StepButtons steps={steps} at={at} onStep={goTo} onReveal={end} />}
          </Tray>
        ) : (
          !head.finished && (
            <p class="pad-following" role="status">
              <span class="small">{t("pad.following")}</span>
              {last && tellEntry(head, last)}
            </p>
          )
        )}
      </div>
      {revealing && (
        <Confirm
          title={t("pad.reveal")}
          text={t("pad.reveal.early", { round: head.rounds })}
          yes={t("pad.reveal.yes")}
          onAnswer={(yes) => (yes ? reveal() : setRevealing(false))}
        />
      )}
    </main>
  );
}

const cellOf = ({ kind, round, casino, seat, tile }: Written): Cell => ({
  kind,
  round,
  casino,
  seat,
  tile,
});
