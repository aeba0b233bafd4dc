import { useState } from "preact/hooks";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import type { DraftSheet, DraftSpot } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { t, thousands } from "../words";
import { DiceEditor } from "./DiceEditor";
import { change, draft, emptySpot, withItem } from "./draft";
import { TileEditor } from "./TileEditor";

const MOST_NOTES = 9;

/** One casino's notes, dice and tile. */
export function CasinoEditor({ casino, sheet }: { casino: number; sheet: DraftSheet }) {
  const [adding, setAdding] = useState(false);
  const { casinos } = draft.value;
  const spot = casinos[casino - 1] ?? emptySpot();
  function edit(now: DraftSpot) {
    const others = casinos.map((casino) => ({ ...casino, barred: casino.barred && !now.barred }));
    change({ casinos: withItem(others, casino - 1, now, emptySpot()) });
  }
  const setNotes = (notes: number[]) => edit({ ...spot, notes: notes.sort((a, b) => b - a) });
  const adds = t("position.add_note.at", { casino });
  return (
    <section class="card spot" data-casino={casino} aria-label={t("casino.numbered", { casino })}>
      <div class="spot-notes">
        <Die paint="ivory" face={casino} />
        {spot.notes.map((note, n) => (
          <button
            key={n}
            type="button"
            onClick={() => setNotes(spot.notes.filter((_, other) => other !== n))}
          >
            <span class="unseen">{t("position.remove_note", { note, casino })}</span>
            <Note value={note} />
          </button>
        ))}
        {spot.notes.length < MOST_NOTES && (
          <IconButton kind="add-note" icon="plus" label={adds} onClick={() => setAdding(true)} />
        )}
      </div>
      <DiceEditor
        spot={spot}
        supplies={sheet.supplies}
        place={t("position.casino", { casino })}
        face={casino}
        onChange={edit}
      />
      {sheet.barrier && (
        <Switch
          label={t("position.barred")}
          on={spot.barred}
          onChange={(barred) => edit({ ...spot, barred })}
        />
      )}
      {casino <= sheet.tile_casinos && <TileEditor casino={casino} sheet={sheet} />}
      {adding && (
        <Dialog title={adds} onClose={() => setAdding(false)}>
          <div class="spot-notes note-choices">
            {sheet.notes.map((note) => (
              <button
                key={note}
                type="button"
                aria-label={thousands(note)}
                onClick={() => {
                  setNotes([...spot.notes, note]);
                  setAdding(false);
                }}
              >
                <Note value={note} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
