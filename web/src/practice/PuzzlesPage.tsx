import { Replay } from "../coach/Replay";
import { WithReview } from "../coach/WithReview";
import { type BackLink, PageTop } from "../ui/PageTop";
import { t } from "../words";
import { PuzzlesCard, pathOf, Reviewing, Whose } from "./parts";
import { puzzleQueue, useProgress } from "./progress";

/** Without a table it is the page that leads to them. */
export function PuzzlesPage({ table, place }: { table: string; place: string }) {
  // A review in the making would keep the puzzle's own waiting.
  const loading = useProgress(!table);
  const list = (
    <main class="page narrow">
      <PageTop title={t("puzzles.title")} />
      <Whose />
      <Reviewing {...loading} />
      {loading.loaded && <PuzzlesCard />}
    </main>
  );
  if (!/^\w+$/.test(table)) return list;
  const number = Number(place) - 1;
  const { due } = puzzleQueue();
  const at = due.findIndex((puzzle) => puzzle.table === table && puzzle.number === number);
  const [previous, next] = [due[at - 1], due[at + 1]].map((puzzle) => puzzle && pathOf(puzzle));
  const back: BackLink = ["puzzles", t("puzzles.back")];
  return (
    <WithReview key={table} id={table} title={t("puzzles.title")} back={back}>
      {(reviewed) =>
        reviewed.moments[number] ? (
          <Replay
            {...reviewed}
            number={number}
            puzzle
            back={back}
            around={[previous, next ?? "puzzles"]}
          />
        ) : (
          list
        )
      }
    </WithReview>
  );
}
