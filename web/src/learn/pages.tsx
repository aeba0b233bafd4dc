import { modulesOf } from "../boulevard/Modules";
import { Skyline } from "../pieces/Skyline";
import type { Home } from "../protocol";
import { PageTop } from "../ui/PageTop";
import { say, t } from "../words";
import { Rulebook } from "./Rulebook";

export function RulesPage({ home, name }: { home: Home; name: string }) {
  const edition = home.editions.find((one) => one.name === name) ?? home.editions[0];
  const { defaults, for_two } = edition;
  return (
    <main class="page reading">
      <PageTop title={t("rules.title")} />
      <nav class="tabs" aria-label={t("setup.edition")}>
        {home.editions.map((one) => (
          <a
            key={one.name}
            class="button"
            href={`#/rules/${one.name}`}
            aria-current={one === edition ? "page" : undefined}
          >
            {say(`edition.${one.name}`)}
          </a>
        ))}
      </nav>
      <Rulebook
        heading="h2"
        options={{ ...defaults, neutral: for_two.neutral ? "for_two" : false }}
        tiles={defaults.tiles ? home.tiles : []}
        optional={edition.name === "boulevard" ? modulesOf(edition.name) : []}
      />
      <div class="buttons">
        <a class="button" href="#/about">
          {t("about.mistake")}
        </a>
        <a class="button primary" href="#/learn">
          {t("lesson.title")}
        </a>
      </div>
    </main>
  );
}

const YEARS = ["2012", "2014", "2019"] as const;

export const About = () => (
  <main class="page reading">
    <PageTop title={t("about.title")} />
    <p>{t("start.notice")}</p>
    <section class="stack">
      <h2>{t("about.history")}</h2>
      <dl class="years">
        {YEARS.map((year) => (
          <div key={year}>
            <dt>{year}</dt>
            <dd>{t(`about.${year}`)}</dd>
          </div>
        ))}
      </dl>
    </section>
    <section class="card stack">
      <h2>{t("about.mistake")}</h2>
      <p>{t("about.mistake.text")}</p>
      <ol class="help">
        <li>{t("about.mistake.edition")}</li>
        <li>{t("about.mistake.rule")}</li>
        <li>{t("about.mistake.record")}</li>
      </ol>
    </section>
    <p>{t("about.korean")}</p>
    <p class="small">
      {t("about.licence")} <a href="licences.txt">{t("about.licences")}</a>
    </p>
    <Skyline />
  </main>
);
