import type { Puzzle } from "../coach/puzzles";
import { personOf } from "../household/people";
import { Select } from "../ui/fields";
import { day, plain, t } from "../words";
import { chosen, type Loading, puzzleQueue, student, students } from "./progress";

export const pathOf = ({ table, number }: Puzzle): string => `puzzles/${table}/${number + 1}`;

export function Whose() {
  const choices = [...students.value].map(([id, [game]]): [string, string] => [
    id,
    plain(personOf(game)?.name ?? game.name),
  ]);
  if (!choices.length) return null;
  const choose = (id: string) => {
    chosen.value = id;
  };
  return (
    <div class="card whose wide">
      <Select
        label={t("progress.whose")}
        value={student.value}
        choices={choices}
        onChange={choose}
      />
    </div>
  );
}

export const Reviewing = ({ loaded, waiting, failed, why }: Loading) => (
  <div class="wide reviewing" role="status">
    {waiting > 0 && <p class="small">{t("progress.waiting", { count: waiting })}</p>}
    {failed > 0 && <p class="problem">{t("progress.unreviewed", { count: failed, why })}</p>}
    {!failed && why && (!loaded || waiting > 0) && <p class="problem">{why}</p>}
  </div>
);

export function PuzzlesCard() {
  const { due, later, solved } = puzzleQueue();
  return (
    <section class="card stack puzzles">
      <div class="spread">
        <h2>{due.length ? t("puzzles.due", { count: due.length }) : t("puzzles.none")}</h2>
        {due.length > 0 && (
          <a class="button primary" href={`#/${pathOf(due[0])}`}>
            {t("puzzles.start")}
          </a>
        )}
      </div>
      <p class="small">{t("puzzles.about")}</p>
      <p>
        {t("puzzles.solved", { count: solved })}{" "}
        {later.length > 0 && t("puzzles.later", { count: later.length, day: day(later[0] / 1000) })}
      </p>
    </section>
  );
}
