import { useTable } from "../board/context";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import { classes } from "../ui/classes";
import { plain, t } from "../words";

/** Nobody can scroll a TV. */
const ON_A_TV = 8;

/** Who has won how often since the group sat down. `brief` is one line, for the TV's top bar. */
export function Tally({ brief }: { brief?: boolean }) {
  const { table, screen } = useTable();
  const cast = castOf(table.seats);
  const rows = table.tally.flatMap((score) => {
    const seat = table.seats.findIndex((seat) => seat.name === score.name);
    if (seat >= 0) return { ...score, paint: table.seats[seat].paint, face: cast[seat] };
    return brief ? [] : { ...score, face: castOf([score])[0] };
  });
  if (!rows.length) return null;
  const list = (
    <ol class={classes("tally", { brief, across: screen && !brief })} aria-label={t("tally.title")}>
      {rows.slice(0, screen ? ON_A_TV : undefined).map(({ name, paint, face, wins, games }) => (
        <li key={name}>
          <Avatar character={face} paint={paint} />
          <bdi class={brief ? "unseen" : undefined}>{plain(name)}</bdi>
          <b>{t("tally.wins", { count: wins })}</b>
          {!brief && !screen && <span class="small">{t("tally.games", { count: games })}</span>}
        </li>
      ))}
    </ol>
  );
  return brief ? (
    list
  ) : (
    <div class="card stack">
      <h2>{t("tally.title")}</h2>
      {list}
    </div>
  );
}
