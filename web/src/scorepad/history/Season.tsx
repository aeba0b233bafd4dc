import { Avatar } from "../../faces/Face";
import { personById } from "../../household/people";
import { Token } from "../../pieces/Token";
import { Icon } from "../../ui/Icon";
import { Scroller } from "../../ui/Scroller";
import { plain, t } from "../../words";
import { average } from "../describe";
import { behind, type Career } from "./careers";

const MOST_ROWS = 30;

/** Who is winning, best first. */
export function Season({ careers }: { careers: Career[] }) {
  return (
    <section class="card stack">
      <h2>{t("pad.season")}</h2>
      <Scroller label={t("pad.season")}>
        <table class="pad-table pad-season">
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t("pad.file.player")}</span>
              </th>
              {(["wins", "games", "average"] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`pad.season.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {careers.slice(0, MOST_ROWS).map((career) => {
              const place = 1 + careers.findIndex((other) => !behind(career, other));
              const person = personById(career.person);
              return (
                <tr key={career.key} class={place === 1 ? "won" : undefined}>
                  <th scope="row">
                    <span class="pad-named">
                      <span class="place">{place === 1 ? <Icon name="crown" /> : place}</span>
                      {person ? <Avatar {...person} /> : <Token paint={career.paint} />}
                      <bdi>{plain(career.name)}</bdi>
                    </span>
                  </th>
                  <td>
                    <b>{career.wins}</b>
                  </td>
                  <td>{career.games}</td>
                  <td>{average(career.money / career.rounds)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      <p class="small">{t("pad.season.about")}</p>
    </section>
  );
}
