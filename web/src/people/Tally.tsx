import { useTable } from "../board/context";
import { castOf } from "../faces/cast";
import { Avatar } from "../faces/Face";
import { plain, t } from "../words";

/** Who has won how often since the group sat down. `brief` is one line, for the TV's top bar. */
export function Tally({ brief }: { brief?: boolean }) {
  const { table } = useTable();
  const cast = castOf(table.seats);
  const rows = table.tally.flatMap((score) => {
    const seat = table.seats.findIndex((one) => one.name === score.name);
    if (seat >= 0) return { ...score, paint: table.seats[seat].paint, face: cast[seat] };
    return brief ? [] : { ...score, face: castOf([score])[0] };
  });
  if (!rows.length) return null;
  const list = (
    <ol class={brief ? "tally brief" : "tally"} aria-label={t("tally.title")}>
      {rows.map(({ name, paint, face, wins, games }) => (
        <li key={name}>
          <Avatar character={face} paint={paint} />
          <bdi class={brief ? "unseen" : undefined}>{plain(name)}</bdi>
          <b>{t("tally.wins", { count: wins })}</b>
          {!brief && <span class="small">{t("tally.games", { count: games })}</span>}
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
