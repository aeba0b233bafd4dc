import { UNIT } from "../unit";
import { figure, money, t } from "../words";

/** The value is repeated at the right edge, which is the part that shows in a fan. */
export const Note = ({ value }: { value: number }) =>
  value === 0 ? (
    <Rainbow />
  ) : (
    <svg class="note" data-value={value / UNIT} viewBox="0 0 120 60" aria-hidden="true">
      <rect class="note-paper" x="1" y="1" width="118" height="58" rx="5" />
      <rect class="note-line" x="5" y="5" width="110" height="50" rx="2" />
      <path class="note-wave" d="M5 14q10-7 20 0t20 0 20 0 20 0M5 46q10 7 20 0t20 0 20 0 20 0" />
      <ellipse class="note-seal" cx="45" cy="30" rx="38" ry="15" />
      <text x="45" y="36" font-size={value < 100000 ? 17 : 15}>
        {money(value)}
      </text>
      <path class="note-wave" d="M86 5v50" />
      <text x="101" y="32" font-size={value < 100000 ? 23 : 17}>
        {figure(value)}
      </text>
      <text x="101" y="48" font-size="14">
        {t("note.thousand")}
      </text>
    </svg>
  );

const BANDS = ["#ff5d73", "#ffa13d", "#ffe14d", "#5fdc6b", "#4cb4ff", "#9d6bff"];

const Rainbow = () => (
  <svg class="note rainbow" viewBox="0 0 120 60" aria-hidden="true">
    <rect class="note-paper" x="1" y="1" width="118" height="58" rx="5" />
    {BANDS.map((stroke, n) => (
      <g key={stroke} style={{ "--band": n }} stroke={stroke}>
        <path d={`M${7 + n * 5} 54a${38 - n * 5} ${45 - n * 5.5} 0 0 1 ${76 - n * 10} 0`} />
        <path d={`M87 ${7 + n * 9.2}h30`} stroke-width="9.4" />
      </g>
    ))}
    <text x="102" y="42" font-size="34">
      ?
    </text>
  </svg>
);

export const NoteBack = () => (
  <svg class="note back" viewBox="0 0 120 60" aria-hidden="true">
    <rect class="note-paper" x="1" y="1" width="118" height="58" rx="7" />
    <path
      class="note-band"
      d="m60 10 20 20-20 20-20-20zM20 20l10 10-10 10-10-10zM100 20l10 10-10 10-10-10z"
    />
  </svg>
);

export const Chip = () => (
  <svg class="chip" viewBox="0 0 24 24" aria-hidden="true">
    <circle class="chip-body" cx="12" cy="12" r="11" />
    <circle class="chip-rim" cx="12" cy="12" r="9" pathLength="12" />
    <circle class="chip-eye" cx="12" cy="12" r="4.5" />
  </svg>
);
