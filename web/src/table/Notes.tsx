import { useGame } from "../board/context";
import { Note } from "../pieces/Note";
import { t } from "../words";

/** A casino's notes, less those that the payout has been seen to take. */
export function Notes({ number }: { number: number }) {
  const { board, frame } = useGame();
  const toCome = frame.pending.filter((event) => event.casino === number);
  const notes = [...board.casinos[number - 1].notes];
  for (const { kind, amount } of toCome)
    if (kind === "rainbow") notes[notes.lastIndexOf(amount)] = 0;
  notes.sort((one, other) => other - one);
  const unpaid = toCome.filter(({ kind }) => kind === "paid" || kind === "unpaid").length;
  const gone = board.paid_out ? notes.length - unpaid : 0;
  const known = notes.filter(Boolean);
  const rainbows = notes.length - known.length;
  const label = [
    t("casino.notes", { notes: known }),
    rainbows ? t("casino.rainbows", { count: rainbows }) : "",
  ];
  const count = notes.length;
  return (
    <div
      class="notes"
      style={{ "--across": [1.5, 1.5, 2, 3, 2][count] ?? 3 }}
      data-notes={number}
      role="img"
      aria-label={label.join(" ").trim()}
    >
      {notes.map((value, n) => (
        <span key={n} class={n < gone ? "gone" : undefined} style={{ "--n": n }}>
          <Note value={value} />
        </span>
      ))}
      {/* A crowded casino shows only its best notes, and how many more there are. */}
      {count > 3 && <b class="after-two">+{count - 2}</b>}
      {count > 2 && <b class="after-one">+{count - 1}</b>}
    </div>
  );
}
