import { useEffect } from "preact/hooks";
import { modulesOf } from "../options/Modules";
import { Skyline } from "../pieces/Skyline";
import type { Home } from "../protocol";
import { Rulebook } from "../reference/Rulebook";
import { BOXES, boxOf, VARIANTS } from "../setup/setupDraft";
import { go } from "../state";
import { Switch } from "../ui/fields";
import { PageTop } from "../ui/PageTop";
import { say, t } from "../words";

/** With `part`, the page opens at that part of the rules. */
export function RulesPage({ home, name, part }: { home: Home; name: string; part?: string }) {
  const editions = BOXES.flatMap((box) =>
    home.editions.filter((edition) => boxOf(edition.name) === box),
  );
  const edition = editions.find((edition) => edition.name === name) ?? editions[0];
  useEffect(() => {
    if (part) document.getElementById(`rules-${part}`)?.scrollIntoView();
  }, [part]);
  const { defaults, for_two } = edition;
  const variant = VARIANTS[boxOf(edition.name)];
  return (
    <main class="page reading">
      <PageTop title={t("rules.title")} />
      <nav class="tabs" aria-label={t("setup.edition")}>
        {BOXES.map((box) => (
          <a
            key={box}
            class="button"
            href={`#/rules/${box}`}
            aria-current={box === boxOf(edition.name) ? "page" : undefined}
          >
            {say(`edition.${box}`)}
          </a>
        ))}
      </nav>
      {variant && (
        <Switch
          label={say(`variant.${variant}`)}
          on={edition.name === variant}
          onChange={(on) => go(`rules/${on ? variant : boxOf(variant)}`, true)}
        />
      )}
      <Rulebook
        players={edition}
        from={`rules/${edition.name}/tiles`}
        heading="h2"
        options={{ ...defaults, neutral: for_two.neutral ? "for_two" : false }}
        tiles={defaults.tiles ? home.tiles : []}
        optional={edition.name === "boulevard" ? modulesOf(edition.name) : []}
      />
      <p class="small">{t("book.box_wins")}</p>
      <div class="buttons">
        <a class="button" href="#/learn/royale">
          {t("lesson.royale.title")}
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
    <p>{t("about.korean")}</p>
    <p class="small">
      {t("about.licence")} <a href="licences.txt">{t("about.licences")}</a>
    </p>
    <Skyline />
  </main>
);
