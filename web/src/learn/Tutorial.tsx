import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { once } from "../board/choosing";
import { type TableContext, TheTable } from "../board/context";
import { Director } from "../board/director";
import { LEARNERS_TEMPO } from "../board/pace";
import { botNameOf, castOf } from "../faces/cast";
import { sameMove } from "../hints/describe";
import { api } from "../net/api";
import type { Lesson, Update } from "../protocol";
import { showError, speed } from "../state";
import { stored } from "../stored";
import { Game } from "../table/Game";
import { Words } from "../table/Words";
import { ErrorPage } from "../ui/ErrorPage";
import { say, t } from "../words";
import { LessonEnd } from "./LessonEnd";

const BOT_MS = 450;
const NO_PROGRESS = { name: "", step: 0, answers: [] as number[] };
/** How far the open lesson has come, so that a reload goes on from there. */
const progress = stored("lesson", NO_PROGRESS);

interface Props {
  /** "basics", "royale", or a tile to practise. */
  name: string;
  /** The page that closing it leads to. */
  back: string;
}

export function Tutorial({ name, back }: Props) {
  const [loaded, setLoaded] = useState<Lesson[] | Error>();
  const [tries, setTries] = useState(0);
  const again = () => {
    setLoaded(undefined);
    setTries(tries + 1);
  };
  const forget = () => {
    progress.value = NO_PROGRESS;
  };
  useEffect(() => {
    if (progress.value.name !== name) progress.value = { ...NO_PROGRESS, name };
    api.lesson(name, progress.value.answers).then(setLoaded, (error) => {
      if (error.code === "no_lesson") forget();
      setLoaded(error);
    });
    return () => {
      if (progress.peek().name === name) forget();
    };
  }, [tries]);
  if (loaded instanceof Error) return <ErrorPage why={loaded.message} />;
  return loaded ? (
    <Lessons name={name} back={back} lessons={loaded} onMore={setLoaded} onAgain={again} />
  ) : null;
}

function inOurWords({ table, ...update }: Update): Update {
  const cast = castOf(table.seats);
  const seats = table.seats.map((seat, n) => ({
    ...seat,
    name: seat.bot ? botNameOf(cast[n]) : t("lesson.learner"),
  }));
  return { ...update, table: { ...table, seats, speed: speed.value } };
}

type LessonsProps = Props & {
  lessons: Lesson[];
  onMore: (lessons: Lesson[]) => void;
  onAgain: () => void;
};

function Lessons({ name, back, lessons, onMore, onAgain }: LessonsProps) {
  const director = useMemo(() => new Director(), []);
  const frame = director.frame.value;
  const { answers } = progress.value;
  const step = Math.min(progress.value.step, lessons.length);
  const [missedAt, miss] = useState(-1);
  const [waiting, setWaiting] = useState(false);
  const over = step === lessons.length;
  const { update, words, pick } = lessons[over ? step - 1 : step];
  const next = (given = answers) => {
    if (progress.value.name === name) progress.value = { name, step: step + 1, answers: given };
  };
  useLayoutEffect(() => {
    const events = lessons.slice(0, step + 1).flatMap((lesson) => lesson.update.events);
    director.push(inOurWords(frame ? update : { ...update, events, fresh: true }));
  }, [update.table.at]);

  const shown = !!frame && !frame.busy && frame.update.table.at === update.table.at;
  const { due } = update.table;
  const learners = due === "roll" || due === "choice";
  useEffect(() => {
    const idle = shown && !learners && !words && !over;
    const timer = idle ? setTimeout(() => next(), BOT_MS * LEARNERS_TEMPO[speed.value]) : 0;
    return () => clearTimeout(timer);
  }, [shown, step]);
  if (!frame) return null;

  /** What follows a free choice is not known until it is made. */
  async function answer(move: object) {
    const given = [
      ...answers,
      update.you.options.findIndex((option) => sameMove(option.move, move)),
    ];
    setWaiting(true);
    try {
      onMore(await api.lesson(name, given));
      next(given);
    } catch (error) {
      showError(error);
    }
    setWaiting(false);
  }

  const practice = name !== "basics" && name !== "royale";
  const title = practice
    ? say(`tile.${name}.name`)
    : t(name === "royale" ? "lesson.royale.title" : "lesson.title");
  const cue = words ?? (due === "roll" ? "roll" : "watch");
  const told = due === "nothing" && !shown ? "payout" : shown || !words ? cue : "wait";
  const coach = (
    <section class="coach" aria-label={title}>
      <Words>
        {(missedAt === step || (practice && shown && pick)) && (
          <b>{t(pick ? "lesson.missed" : "lesson.missed.pass", { pick })} </b>
        )}
        {say(practice ? `tile.${name}.rule` : `lesson.${told}`)}
      </Words>
      {shown && words && !learners && !over && (
        <button
          type="button"
          class="primary next"
          onClick={once(() => next())}
          ref={(element) => element?.focus()}
        >
          {t("lesson.next")}
        </button>
      )}
      {!practice && (
        <progress aria-label={t("lesson.progress")} value={step} max={lessons.length} />
      )}
    </section>
  );
  const context: TableContext = {
    ...frame.update,
    frame,
    screen: false,
    reactions: [],
    ready: shown && !waiting,
    guide: {
      title,
      coach,
      pick: shown ? pick : null,
      back: [back, t("lesson.close")],
      casino: frame.update.table.board?.tiles.find(({ id }) => id === name)?.casino,
      closes: true,
    },
    send(message) {
      if (message.type !== "move") next();
      else if (pick === null) answer(message.move);
      else if ((message.move.place ?? 0) === pick) next();
      else miss(step);
      return true;
    },
    skip: () => director.skip(),
    latestAt: () => director.latestAt,
  };
  return (
    <TheTable.Provider value={context}>
      <Game />
      {over && <LessonEnd name={name} back={back} onAgain={practice ? onAgain : undefined} />}
    </TheTable.Provider>
  );
}
