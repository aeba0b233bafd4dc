import type { ComponentChildren } from "preact";
import { Chip } from "../../pieces/Note";
import { upTo } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { UNIT } from "../../unit";
import { money, t } from "../../words";
import { asWritten, chipsFor, type Game, playerOf } from "../log";
import { Amount, Named, NotePad } from "../parts";
import { BONUS, boxOf, valuesOf } from "../rules/boxes";
import { awardsOf } from "../rules/royale";
import type { Aim } from "./Pad";
import { entriesIn } from "./places";
import { rowName } from "./Sheet";

const MOST_CHIPS = 24;
const tens = (most: number) => upTo(most).map((n) => n * UNIT);
/** A smaller award is paid in chips, and a fine is less only if the player has less. */
const VALUES = { award: tens(10).slice(2), fine: tens(5), bonus: [BONUS] };

interface Props {
  game: Game;
  aim: Aim | null;
  /** What the last step did. */
  said: string;
  onAim: (aim: Aim) => void;
  /** An amount of 0 removes the entry. */
  onEnter: (amount: number) => void;
  onUndo?: () => void;
  /** Shown in place of the notes until a cell is tapped. */
  children?: ComponentChildren;
  /** Undo is shown beside them, although nothing was said. */
  undoable?: boolean;
}

export function Tray({ game, aim, said, onAim, onEnter, onUndo, children, undoable }: Props) {
  const kind = aim?.cell.kind ?? "note";
  const awards = awardsOf(aim?.cell.tile ?? "");
  const values = awards.length
    ? awards
    : (VALUES[kind as keyof typeof VALUES] ?? valuesOf(boxOf(game.head.edition)));
  const own = aim ? entriesIn(game, aim.cell) : [];
  const chosen = own.map(asWritten).find((entry) => entry.id === aim?.entry);
  const setAside = game.entries
    .filter((entry) => kind === "chips" && entry.kind === "fine" && entry.seat === aim?.cell.seat)
    .reduce((sum, fine) => sum + chipsFor(fine), 0);

  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (!aim || ctrlKey || metaKey || altKey) return;
    const amount = /^\d$/.test(key) ? (Number(key) || 10) * UNIT : 0;
    if (amount && (kind === "chips" || values.includes(amount))) onEnter(amount);
    else if (chosen && (key === "Delete" || key === "Backspace")) onEnter(0);
  }

  return (
    <section class="pad-tray" aria-label={t("pad.tray")} onKeyDown={onKeyDown}>
      <div class="pad-prompt" hidden={!!children && !aim && !said && !undoable}>
        <p role="status">
          {aim ? (
            <>
              <Named {...playerOf(game.head, aim.cell.seat)} />
              {setAside ? (
                <b>{t("pad.chips.with_fine", { count: setAside })}</b>
              ) : (
                <span class="small">
                  {[aim.cell.round && t("start.round", aim.cell), rowName(aim.cell)]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              )}
            </>
          ) : (
            <span class={said ? undefined : "small"}>{said || (!children && t("pad.prompt"))}</span>
          )}
        </p>
        {aim &&
          (own.length > 1 || !chosen) &&
          own.map((entry) => (
            <button
              key={entry.id}
              type="button"
              class="pad-pick"
              aria-pressed={entry.id === chosen?.id}
              onClick={() => onAim({ ...aim, entry: entry.id })}
            >
              <span aria-hidden="true">
                <Amount {...entry} />
              </span>
              <span class="unseen">{t("pad.change", { amount: entry.amount })}</span>
            </button>
          ))}
        {aim && chosen && kind !== "chips" && (
          <IconButton
            icon="plus"
            label={t("pad.another")}
            onClick={() => onAim({ cell: aim.cell })}
          />
        )}
        {chosen && <IconButton icon="bin" label={t("pad.remove")} onClick={() => onEnter(0)} />}
        {!chosen && (
          <IconButton
            icon="undo"
            label={t("undo.button")}
            disabled={!onUndo}
            onClick={() => onUndo?.()}
          />
        )}
      </div>
      {children && !aim ? (
        children
      ) : kind === "chips" ? (
        <div class="pad-keys chips">
          {tens(MOST_CHIPS).map((amount) => (
            <button
              key={amount}
              type="button"
              aria-current={amount === chosen?.amount}
              title={money(amount)}
              onClick={() => onEnter(amount)}
            >
              <Chip />
              <span aria-hidden="true">{amount / UNIT}</span>
              <span class="unseen">{t("result.chips", { count: amount / UNIT })}</span>{" "}
            </button>
          ))}
        </div>
      ) : (
        <NotePad values={values} chosen={chosen?.amount} disabled={!aim} onPick={onEnter} />
      )}
    </section>
  );
}
