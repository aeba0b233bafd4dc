import { seatName } from "../describe";
import { percent, points } from "../hints/describe";
import { StayWithGroup } from "../people/NextGame";
import { Token } from "../pieces/Token";
import type { Reviewed } from "../protocol";
import { go } from "../state";
import { Icon } from "../ui/Icon";
import { type BackLink, PageTop } from "../ui/PageTop";
import { t } from "../words";
import { Chart } from "./Chart";
import { Mistakes, mistakesOf, ownSeats } from "./Mistakes";
import { Replay } from "./Replay";
import { WithReview } from "./WithReview";

const toGame = (id: string): BackLink => [`table/${id}`, t("review.to_game")];
const pathTo = (id: string, decision: number) => `review/${id}/${decision + 1}`;

/** `place` is empty for the summary, or a decision's number, with `/try` for its puzzle. */
export function ReviewPage({ id, place }: { id: string; place: string[] }) {
  const number = Number(place[0]) - 1;
  return (
    <>
      <WithReview id={id} title={t("review.title")} back={toGame(id)}>
        {(reviewed) =>
          reviewed.moments[number] ? (
            <Moment {...reviewed} number={number} puzzle={place[1] === "try"} />
          ) : (
            <Summary {...reviewed} />
          )
        }
      </WithReview>
      <StayWithGroup
        from={id}
        onSeats={(seats) => {
          ownSeats.value = { [id]: seats };
        }}
      />
    </>
  );
}

/** The arrows lead through all decisions, or from one of the list's puzzles to the next. */
function Moment(props: Reviewed & { number: number; puzzle: boolean }) {
  const { table, review, number, puzzle } = props;
  const order = puzzle
    ? mistakesOf(props).filter((n) => review.decisions[n].puzzle)
    : [...review.decisions.keys()];
  const [previous, next] = [-1, 1]
    .map((by) => order[order.indexOf(number) + by])
    .map((n) => (n === undefined ? n : pathTo(table.id, n) + (puzzle ? "/try" : "")));
  return (
    <Replay {...props} back={[`review/${table.id}`, t("review.back")]} around={[previous, next]} />
  );
}

function Summary(reviewed: Reviewed) {
  const { id } = reviewed.table;
  return (
    <main class="page review">
      <PageTop title={t("review.title")} back={toGame(id)} />
      <section class="card stack wide">
        <div class="spread">
          <h2>{t("review.chances")}</h2>
          <a class="button primary" href={`#/${pathTo(id, 0)}`}>
            {t("review.replay")}
            <Icon name="forward" />
          </a>
        </div>
        <Chart {...reviewed} onJump={(decision) => go(pathTo(id, decision))} />
      </section>
      <Mistakes {...reviewed} />
      <Accounts {...reviewed} />
    </main>
  );
}

const PARTS = ["own_play", "others_play", "luck"] as const;

function Accounts({ table, review }: Reviewed) {
  const most = Math.max(
    ...review.accounts.flatMap((account) => PARTS.map((part) => Math.abs(account[part]))),
    0.01,
  );
  return (
    <section class="card stack">
      <h2>{t("review.accounts")}</h2>
      <p class="small">{t("review.accounts.about")}</p>
      {review.accounts.map((account, seat) => (
        <div key={seat} class="account" data-paint={table.seats[seat].paint}>
          <h3>
            <Token paint={table.seats[seat].paint} />
            <bdi>{seatName(table.seats[seat])}</bdi>
            <span class="small">{`${percent(account.start)} → ${percent(account.result)}`}</span>
          </h3>
          <p class="small">{t("accuracy.is", { score: account.accuracy })}</p>
          <dl>
            {PARTS.map((part) => (
              <div key={part} style={{ "--share": account[part] / most }}>
                <dt>{t(`review.${part}`)}</dt>
                <dd>{points(account[part])}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
