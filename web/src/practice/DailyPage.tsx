import { botSeat, type Seat } from "../faces/seats";
import { PeoplePicker } from "../household/PeoplePicker";
import { type Person, people } from "../household/people";
import { results } from "../household/results";
import { api } from "../net/api";
import type { DailyResult } from "../protocol";
import { go, showError, speed } from "../state";
import { Copy } from "../ui/Copy";
import { PageTop } from "../ui/PageTop";
import { day, t } from "../words";
import { dailyResults, dateOf, markOf, scoreOf, streakOf } from "./daily";
import { Reviewing } from "./parts";
import { chosen, idOf, students, useProgress } from "./progress";

const SQUARES = ["⬜", "🟨", "🟩"];
const DAYS_SHOWN = 7;
const dayOf = (date: string) => day(new Date(`${date}T12:00`).getTime() / 1000);

async function play({ id, name, paint, character }: Person, date: string): Promise<void> {
  const seats: Seat[] = [{ name, paint, character, person: id, bot: null }];
  while (seats.length < 3) seats.push(botSeat("greedy", seats));
  const [seat, ...rivals] = seats;
  go(`table/${(await api.daily({ date, seat, rivals, speed: speed.value })).id}`);
}

export function DailyPage() {
  const loading = useProgress();
  const now = new Date();
  const date = dateOf(now);
  const all = people.value;
  const person = all.find(({ id }) => id === chosen.value) ?? (all.length === 1 ? all[0] : null);
  const own = dailyResults(results.latest).filter(
    (result) => idOf({ name: "", person: result.person }) === person?.id,
  );
  const today = own.find((result) => result.date === date);
  const days = streakOf(
    own.map((result) => result.date),
    now,
  );
  const streak = t("daily.streak", { count: days });
  const table = students.value.get(person?.id ?? "")?.find((game) => game.daily === date)?.table;
  const past = own.filter((result) => result !== today).slice(0, DAYS_SHOWN);
  const choose = ({ id }: Person) => {
    chosen.value = id;
  };
  return (
    <main class="page narrow daily">
      <PageTop title={t("daily.title")} />
      <section class="card stack">
        <h2>{t("daily.who")}</h2>
        <PeoplePicker chosen={[person?.id]} onToggle={choose} />
      </section>
      <section class="card stack today">
        <div class="spread">
          <h2>{dayOf(date)}</h2>
          {days > 0 && <b class="streak">{streak}</b>}
        </div>
        {today ? (
          <Score result={today} streak={streak} table={table} />
        ) : (
          <>
            <p>{t("daily.about")}</p>
            <Reviewing {...loading} />
            <button
              type="button"
              class="primary large"
              onClick={() =>
                person ? play(person, date).catch(showError) : showError(t("daily.who"))
              }
            >
              {t("daily.play")}
            </button>
          </>
        )}
      </section>
      {past.length > 0 && (
        <section class="card stack">
          <h2>{t("daily.past")}</h2>
          {past.map((result) => (
            <p key={result.date} class="spread">
              {dayOf(result.date)} <b>{scoreOf(result.scores)}</b>
            </p>
          ))}
        </section>
      )}
    </main>
  );
}

function Score({ result, streak, table }: { result: DailyResult; streak: string; table?: string }) {
  const score = scoreOf(result.scores);
  const marks = result.scores.map(markOf);
  const squares = marks.map((mark) => SQUARES[mark]).join("");
  const line = t("daily.line", { title: t("title"), date: result.date, score, streak, squares });
  return (
    <>
      <p class="daily-score">{t("daily.out_of", { score })}</p>
      <p class="squares" role="img" aria-label={result.scores.join(", ")}>
        {marks.map((mark, n) => (
          <span key={n} data-mark={mark} />
        ))}
      </p>
      <p class="small">{t("daily.squares")}</p>
      <Copy text={line} label={t("daily.share")} />
      <div class="spread">
        <p class="small">{t("daily.tomorrow")}</p>
        {table && (
          <a class="button" href={`#/review/${table}`}>
            {t("review.title")}
          </a>
        )}
      </div>
    </>
  );
}
