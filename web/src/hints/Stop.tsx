// A stop of the tour, as its table and the tour's page show it.
import { signal } from "@preact/signals";
import { useTable } from "../board/context";
import { botSeat, type Seat } from "../faces/seats";
import { api } from "../net/api";
import type { GameSummary, StopCard } from "../protocol";
import { go, showError, speed } from "../state";
import { classes } from "../ui/classes";
import { firstKnown, say, t } from "../words";

const known = signal<StopCard[]>([]);
let asking: Promise<unknown> | undefined;

export function stops(): StopCard[] {
  if (asking) return known.value;
  asking = api.tour().then(
    (all) => {
      known.value = all;
    },
    (error) => {
      asking = undefined;
      showError(error);
    },
  );
  return known.value;
}

const levelOf = (name: string) => /^solo(\d)$/.exec(name)?.[1];

export function titleOf({ name }: StopCard): string {
  const number = levelOf(name);
  if (number) return `${t("edition.solo")} · ${t("solo.level", { number })}`;
  return say(firstKnown(`tour.${name}`, firstKnown(`tile.${name}.name`, `module.${name}`)));
}

export function ideaOf({ name }: StopCard): string {
  const number = levelOf(name);
  if (number) return `${t("module.solo.rule")} ${say(`solo.level.${number}`)}`;
  return say(
    firstKnown(`tour.${name}.idea`, firstKnown(`tile.${name}.rule`, `module.${name}.rule`)),
  );
}

export const goalOf = (stop: StopCard): string =>
  t(`tour.goal.${stop.goal}`, { tile: titleOf(stop) });

export async function playStop(stop: StopCard, seat: Seat): Promise<void> {
  const seats = [seat];
  for (const bot of stop.bots) seats.push(botSeat(bot, seats));
  const wanted = { stop: stop.name, seat, rivals: seats.slice(1), speed: speed.value };
  await api.visit(wanted).then(({ id }) => go(`table/${id}`), showError);
}

export const Star = ({ won }: { won?: boolean }) => (
  <svg
    class={classes("star", { earned: won })}
    viewBox="0 0 24 24"
    role="img"
    aria-label={t(won ? "tour.star" : "tour.no_star")}
  >
    <path d="M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
  </svg>
);

export const Aims = ({ stop, stars }: { stop: StopCard; stars?: boolean[] }) => (
  <ul class="aims">
    {[t("tour.finish"), goalOf(stop), t("tour.accuracy", { score: stop.accuracy })].map(
      (aim, n) => (
        <li key={aim}>
          <Star won={stars?.[n]} />
          {aim}
        </li>
      ),
    )}
  </ul>
);

/** Above the seats, while a stop is played. */
export function StopGoal() {
  const { table } = useTable();
  const stop = stops().find(({ name }) => name === table.stop);
  return (
    <p class="stop-goal">
      <Star /> {stop && t("tour.goal", { goal: goalOf(stop) })}
    </p>
  );
}

export function StopResult({ summary }: { summary?: GameSummary | null }) {
  const { table } = useTable();
  const place = stops().findIndex(({ name }) => name === table.stop);
  if (place < 0) return null;
  const [stop, next] = stops().slice(place);
  const { name, paint, character, person } = table.seats[0];
  const stars = summary?.people[0]?.stars;
  const onward = !stars || stars[1];
  return (
    <div class="stack stop-result">
      <Aims stop={stop} stars={stars} />
      {!summary && (
        <p class="small" role="status">
          {t(summary === null ? "tour.later" : "tour.judging")}
        </p>
      )}
      <div class="buttons">
        <a class={classes("button", { primary: onward })} href={`#/tour/${next?.name ?? ""}`}>
          {t(next ? "tour.next" : "tour.title")}
        </a>
        <button
          type="button"
          class={onward ? undefined : "primary"}
          onClick={() => playStop(stop, { name, paint, character, person, bot: null })}
        >
          {t("tour.again")}
        </button>
      </div>
    </div>
  );
}
