import type { Seat } from "../faces/seats";
import { Aims, ideaOf, playStop, Star, stops, titleOf } from "../hints/Stop";
import { PeoplePicker } from "../household/PeoplePicker";
import { people, personOf } from "../household/people";
import type { StopCard } from "../protocol";
import { go } from "../state";
import { Dialog } from "../ui/Dialog";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";
import { Reviewing } from "./parts";
import { chosen, students, useProgress } from "./progress";

const STARS = [0, 1, 2];

/** `name` is the stop whose card is open. */
export function TourPage({ name }: { name: string }) {
  const loading = useProgress();
  const person = people.value.find(({ id }) => id === chosen.value) ?? people.value[0];
  // What was won before the household had any people goes to its first.
  const games = [...students.value.values()]
    .flat()
    .filter((game) => (game.person ? personOf(game) : people.value[0])?.id === person?.id);
  const starsAt = (stop: StopCard) =>
    STARS.map((n) => games.some((game) => game.stop === stop.name && game.stars?.[n]));
  const next =
    stops().find((stop) => !starsAt(stop)[0]) ??
    stops().find((stop) => starsAt(stop).includes(false));
  const open = stops().find((stop) => stop.name === name);
  const seat: Seat = person
    ? {
        name: person.name,
        paint: person.paint,
        character: person.character,
        person: person.id,
        bot: null,
      }
    : { name: t("player.numbered", { number: 1 }), paint: "orange", bot: null };
  const won = stops().flatMap(starsAt).filter(Boolean).length;
  return (
    <main class="page tour">
      <PageTop title={t("tour.title")} />
      <section class="card stack wide">
        <div class="spread">
          <p>{t("tour.about")}</p>
          {stops().length > 0 && (
            <b class="stars">
              <Star won /> {won}/{3 * stops().length}
            </b>
          )}
        </div>
        <PeoplePicker
          chosen={[person?.id]}
          onToggle={({ id }) => {
            chosen.value = id;
          }}
        />
      </section>
      <Reviewing {...loading} />
      <ol class="stops wide">
        {stops().map((stop, n) => (
          <li key={stop.name}>
            <a
              class="button"
              href={`#/tour/${stop.name}`}
              aria-current={stop === next ? "step" : undefined}
            >
              <span>
                {n + 1}. {titleOf(stop)}
              </span>
              <span class="stars">
                {starsAt(stop).map((won, star) => (
                  <Star key={star} won={won} />
                ))}
              </span>
            </a>
          </li>
        ))}
      </ol>
      {next && (
        <div class="buttons page-foot">
          <a class="button primary large" href={`#/tour/${next.name}`}>
            {t(won ? "tour.next" : "tour.begin")}
          </a>
        </div>
      )}
      {open && (
        <Dialog title={titleOf(open)} onClose={() => go("tour", true)}>
          <p>{ideaOf(open)}</p>
          <Aims stop={open} stars={starsAt(open)} />
          <button type="button" class="primary large" onClick={() => playStop(open, seat)}>
            {t("tour.play")}
          </button>
        </Dialog>
      )}
    </main>
  );
}
