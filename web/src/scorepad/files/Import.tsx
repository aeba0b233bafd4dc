import { useRef, useState } from "preact/hooks";
import { Loading } from "../../pocket/Loading";
import { go, notice } from "../../state";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { day, money, plain, say, t } from "../../words";
import { tellCount, tellWinners } from "../describe";
import { MOST_ENTRIES, MOST_PLAYERS, MOST_ROUNDS, withFinesPaid } from "../log";
import { Glyph } from "../parts";
import { standings } from "../rules/standings";
import type { Summary } from "../rules/summaries";
import { restoreBackup } from "../storage/backup";
import { wholeHistory } from "../storage/history";
import { settleTwin } from "../storage/twins";
import { tellOutcome } from "./BackUp";
import {
  alreadyThere,
  type Imported,
  keepImport,
  logOf,
  type News,
  newsOf,
  type ReadGame,
  timeOf,
} from "./importing";
import { type Answers, type Question, readFile } from "./reading";
import { localTime } from "./writing";

const PLAYERS_SHOWN = 100;
const GAMES_SHOWN = 20;

interface Found {
  read: ReadGame;
  log: Imported | null;
  twin?: Summary;
  news?: News;
}
type Chosen = Imported & Pick<Found, "twin">;
type Opened =
  | { text: string; problem?: boolean }
  | { question: Question }
  | { found: Found[]; remarks: string[] };

async function open(file: File, answers: Answers): Promise<Opened> {
  try {
    const read = await readFile(file, answers);
    if ("question" in read) return read;
    if ("backup" in read) {
      const outcome = await restoreBackup(read.backup);
      const problem = !!outcome.rest || Object.keys(outcome.unsaved).length > 0;
      return { text: tellOutcome(outcome).join("\n"), problem };
    }
    const history = await wholeHistory();
    const found = read.games.map(async (read) => {
      const log = logOf(read);
      const twin = log ? alreadyThere(log, history) : undefined;
      return { read, log, twin, news: log && twin ? await newsOf(log) : undefined };
    });
    return { found: await Promise.all(found), remarks: read.remarks };
  } catch (error) {
    const cause = (error as Error).message;
    return { text: t("error.in_file", { file: file.name, cause }), problem: true };
  }
}

export function Import({ onAdded }: { onAdded?: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [opened, setOpened] = useState<Opened | null>(null);
  const [asked, setAsked] = useState<{ file: File; answers: Answers } | null>(null);
  async function read(file: File, answers: Answers) {
    const waiting = { text: t("pad.import.reading") };
    setOpened(waiting);
    setAsked({ file, answers });
    const result = await open(file, answers);
    setOpened((now) => (now === waiting ? result : now));
  }
  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await read(file, {});
    input.value = "";
    onAdded?.();
  }
  function keep(logs: Chosen[]) {
    const ids = logs.map(({ twin, ...log }) => {
      const id = keepImport(twin?.id === log.id ? { ...log, id: undefined } : log);
      // It was said to be another game, so the history does not ask again.
      if (twin) settleTwin(id);
      return id;
    });
    show(ids);
  }
  function show(ids: string[]) {
    setOpened(null);
    go(ids.length > 1 ? "history" : `log/${ids[0]}`);
    onAdded?.();
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        <Glyph name="open" />
        {t("pad.import")}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      {opened && asked && (
        <Dialog title={t("pad.import")} onClose={() => setOpened(null)}>
          {"text" in opened ? (
            <div class={opened.problem ? "stack problem" : "stack"} role="alert">
              {opened.text.split("\n").map((line) => (
                <p key={line}>{line}</p>
              ))}
              <Loading />
            </div>
          ) : "question" in opened ? (
            <Choices
              {...opened.question}
              onAnswer={(way) => read(asked.file, { ...asked.answers, [opened.question.id]: way })}
            />
          ) : (
            <Preview {...opened} onKeep={keep} onUpdated={(id) => show([id])} />
          )}
          {Object.keys(asked.answers).length > 0 && (
            <button type="button" class="quiet" onClick={() => read(asked.file, {})}>
              {t("pad.import.again")}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

/** No answer is marked as the usual one, since the file does not say. */
const Choices = ({ text, choices, onAnswer }: Question & { onAnswer: (way: string) => void }) => (
  <>
    <p class="pad-question" role="alert">
      {text}
    </p>
    <div class="pad-answers">
      {choices.map(([way, words]) => (
        <button key={way} type="button" onClick={() => onAnswer(way)}>
          {words}
        </button>
      ))}
    </div>
  </>
);

interface Props {
  found: Found[];
  remarks: string[];
  onKeep: (logs: Chosen[]) => void;
  onUpdated: (id: string) => void;
}

function Preview({ found, remarks, onKeep, onUpdated }: Props) {
  const [{ news, twin }] = found;
  const several = found.length > 1;
  const [over, setOver] = useState(several || (found[0].log?.head.finished ?? true));
  const finished = ({ read }: Found) => read.finished ?? over;
  const [today] = localTime(Date.now() / 1000).split(" ");
  const [date, setDate] = useState(today);
  const undated = found.filter(({ log }) => log && !log.dated).length;
  const logsOf = (some: Found[]) =>
    some.flatMap((game) => {
      if (!game.log) return [];
      const { head, dated } = game.log;
      const played = dated || date === today ? head.played : (timeOf(date) ?? head.played);
      return { ...game.log, twin: game.twin, head: { ...head, played, finished: finished(game) } };
    });
  const unready = undated > 0 && timeOf(date) === null;
  const [all, fresh] = [logsOf(found), logsOf(found.filter((game) => !game.twin))];
  return (
    <>
      {remarks.map((remark) => (
        <p key={remark} class="pad-aside">
          {remark}
        </p>
      ))}
      {several && fresh.length > 0 && fresh.length < found.length && (
        <p class="pad-aside">{t("pad.import.left", { count: found.length - fresh.length })}</p>
      )}
      {undated > 0 && (
        <label class="pad-undated">
          {t("pad.import.undated", { count: undated })}
          <input type="date" value={date} onInput={(event) => setDate(event.currentTarget.value)} />
        </label>
      )}
      {!several && all.length > 0 && found[0].read.finished === null && (
        <Switch label={t("pad.import.over")} on={over} onChange={setOver} />
      )}
      {found.slice(0, GAMES_SHOWN).map((game, n) => (
        <Scores key={n} {...game} finished={finished(game)} />
      ))}
      {found.length > GAMES_SHOWN && (
        <p class="small">{t("pad.import.more.games", { count: found.length - GAMES_SHOWN })}</p>
      )}
      {news && twin ? (
        <button
          type="button"
          class="primary large pad-keep"
          onClick={() => {
            news.bringIn();
            onUpdated(twin.id);
            notice.value = { text: t("pad.import.updated") };
          }}
        >
          {t("pad.import.update")}
        </button>
      ) : fresh.length > 0 ? (
        <button
          type="button"
          class="primary large pad-keep"
          disabled={unready}
          onClick={() => onKeep(fresh)}
        >
          {t(
            several
              ? "pad.import.keep.several"
              : over && finished(found[0])
                ? "pad.import.keep"
                : "pad.go_on",
            { count: fresh.length },
          )}
        </button>
      ) : (
        all.length > 0 && (
          <button type="button" disabled={unready} onClick={() => onKeep(all)}>
            {t("pad.import.anyway")}
          </button>
        )
      )}
      {fresh.length > 0 && fresh.length < all.length && (
        <button type="button" disabled={unready} onClick={() => onKeep(all)}>
          {t("pad.import.all", { count: all.length })}
        </button>
      )}
    </>
  );
}

function Scores({ read, log, twin, news, finished }: Found & { finished: boolean }) {
  const { players, tie_break, resigned } = read;
  const entries = read.whole_fines ? read.entries : withFinesPaid(read.entries);
  const seats = players.map((_, seat) => ({ seat, resigned: resigned.includes(seat) }));
  const head = { tie_break, players: seats };
  const ranked = standings({ head, entries }).slice(0, PLAYERS_SHOWN);
  const winners = ranked
    .filter((standing) => standing.place === 1)
    .map((standing) => players[standing.seat]);
  const most = { players: MOST_PLAYERS, rounds: MOST_ROUNDS, entries: MOST_ENTRIES };
  return (
    <>
      <h3>{finished ? tellWinners(winners) : t("pad.unfinished")}</h3>
      <table class="pad-table">
        <caption>
          {[say(`edition.${read.edition}`), log?.dated && day(log.head.played)]
            .filter(Boolean)
            .join(" · ")}
        </caption>
        <tbody>
          {ranked.map((standing) => (
            <tr key={standing.seat}>
              <th scope="row">
                <bdi>{plain(players[standing.seat])}</bdi>
              </th>
              <td>{tellCount(standing, tie_break)}</td>
              <td>{money(standing.money)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {players.length > ranked.length && (
        <p class="small">{t("pad.import.more", { count: players.length - ranked.length })}</p>
      )}
      {twin && (
        <a class="pad-aside" href={`#/log/${twin.id}`}>
          {t(twin.id === log?.id ? "pad.import.already" : "pad.import.alike", {
            date: day(twin.played),
          })}
        </a>
      )}
      {!!news?.entries && <p class="pad-aside">{t("pad.import.news", { count: news.entries })}</p>}
      {!log && <p class="pad-aside">{t("pad.import.too_big", most)}</p>}
    </>
  );
}
