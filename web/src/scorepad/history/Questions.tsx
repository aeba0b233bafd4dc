import { useMemo, useState } from "preact/hooks";
import { PersonEditor } from "../../household/PersonEditor";
import { editPerson, namesakes, type Person, peopleFacts } from "../../household/people";
import { t } from "../../words";
import { Ask } from "../parts";
import type { Summary } from "../rules/summaries";
import { lookalikes, settleTwin } from "../storage/twins";
import { isInDoubt, metBy } from "./careers";
import { GameList } from "./GameList";

/** What in the history only a person can decide, one question of each kind at a time. */
export function Questions({ games, onDeleted }: { games: Summary[]; onDeleted: () => void }) {
  const [renamed, rename] = useState<Person>();
  const doubted = useMemo(() => games.filter(isInDoubt), [games, peopleFacts.facts]);
  const [pair] = useMemo(() => lookalikes(games), [games]);
  const [first, second] =
    namesakes.value.find(([first, second]) => !metBy(first.id, games).has(second.id)) ?? [];
  return (
    <>
      <GameList title={t("pad.doubt.games")} games={doubted} onDeleted={onDeleted} />
      {pair && (
        <>
          <GameList title={t("pad.twins")} games={pair} onDeleted={onDeleted} />
          <Ask
            wide
            text={t("pad.twins.about")}
            answers={[
              [t("pad.twins.same"), () => settleTwin(pair[1].id, pair[0].id)],
              [t("pad.twins.apart"), () => settleTwin(pair[1].id)],
            ]}
          />
        </>
      )}
      {first && (
        <Ask
          wide
          text={t("pad.namesakes", { name: first.name })}
          answers={[
            [t("pad.doubt.same"), () => editPerson(second.id, { same_as: first.id })],
            [t("pad.namesakes.apart"), () => rename(second)],
          ]}
        />
      )}
      {renamed && <PersonEditor person={renamed} onDone={() => rename(undefined)} />}
    </>
  );
}
