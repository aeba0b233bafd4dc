import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { casinoName } from "../../pieces/Takings";
import { Select, upTo } from "../../ui/fields";
import { plain, say, t } from "../../words";
import { average } from "../describe";
import { SLOT } from "../log";
import { CasinoSign, Glyph, Named } from "../parts";
import type { Summary } from "../rules/summaries";
import { type Career, duelsOf } from "./careers";
import { EditPlayer, personFor } from "./EditPlayer";

const CHARTED = 8;

interface Props {
  careers: Career[];
  games: Summary[];
  /** The games of every edition, whose players can all be merged with. */
  everyone: Summary[];
}

export function Charts({ careers, games, everyone }: Props) {
  const [key, setKey] = useState("");
  const [edited, setEdited] = useState("");
  const chosen = careers.find((career) => career.key === key) ?? careers[0];
  const charted = careers.filter((career, n) => n < CHARTED || career === chosen);
  const counted = charted.filter((career) => career.counted);
  return (
    <>
      <Bars
        title={t("pad.stats.missed")}
        careers={counted}
        size={(career) => career.missed / career.counted}
      >
        <p class="small">
          {t(counted.length ? "pad.stats.missed.about" : "pad.stats.missed.none")}
        </p>
      </Bars>
      <section class="card stack pad-career" data-paint={chosen.paint}>
        <h2 class="unseen">{plain(chosen.name)}</h2>
        <div class="spread pad-wrap">
          <Select
            bare
            label={t("pad.stats.player")}
            value={chosen.key}
            choices={careers.map((career) => [career.key, plain(career.name)])}
            onChange={setKey}
          />
          {!chosen.bot && (
            <button type="button" class="quiet" onClick={() => setEdited(personFor(chosen))}>
              <Glyph name="pen" />
              {t("pad.rename")}
            </button>
          )}
        </div>
        <Casinos career={chosen} />
        <Duels career={chosen} careers={careers} games={games} />
      </section>
      {edited && (
        <EditPlayer
          id={edited}
          games={everyone}
          onDone={(id) => {
            setEdited("");
            setKey(id);
          }}
        />
      )}
    </>
  );
}

interface BarsProps {
  title: string;
  careers: Career[];
  size: (career: Career) => number;
  children?: ComponentChildren;
}

function Bars({ title, careers, size, children }: BarsProps) {
  const most = Math.max(1, ...careers.map(size));
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {careers.length > 0 && (
        <ol class="pad-bars">
          {[...careers]
            .sort((a, b) => size(b) - size(a))
            .map((career) => (
              <li key={career.key} data-paint={career.paint}>
                <Named {...career} />
                <span class="pad-bar" style={{ "--share": Math.max(0, size(career)) / most }} />
                <b>{average(size(career))}</b>
              </li>
            ))}
        </ol>
      )}
      {children}
    </section>
  );
}

function Casinos({ career: { casinos, rounds } }: { career: Career }) {
  const most = Math.max(...casinos);
  const best = upTo(SLOT).filter((casino) => most && casinos[casino - 1] === most);
  return (
    <>
      <h3>
        {best.length
          ? t("pad.stats.best", { names: best.map((casino) => say(`casino.${casino}`)) })
          : t("pad.stats.best.none")}
      </h3>
      <ul class="pad-columns">
        {upTo(casinos[SLOT - 1] ? SLOT : 6).map((casino) => (
          <li
            key={casino}
            data-casino={casino}
            style={{ "--share": casinos[casino - 1] / (most || 1) }}
          >
            <span class="unseen">{casinoName(casino)}</span>
            <b>{average(casinos[casino - 1] / rounds)}</b>
            <span class="pad-column" />
            <CasinoSign casino={casino} />
          </li>
        ))}
      </ul>
      <p class="small">{t("pad.stats.best.about")}</p>
    </>
  );
}

function Duels({
  career,
  careers,
  games,
}: {
  career: Career;
  careers: Career[];
  games: Summary[];
}) {
  const duels = useMemo(() => duelsOf(career.key, games), [career, games]);
  const rivals = careers.filter((career) => duels.has(career.key)).slice(0, 3 * CHARTED);
  if (!rivals.length) return null;
  return (
    <>
      <h3>{t("pad.stats.duels")}</h3>
      <ul class="pad-duels">
        {rivals.map((rival) => {
          const { ahead = 0, level = 0, behind = 0 } = duels.get(rival.key) ?? {};
          return (
            <li key={rival.key}>
              <Named {...career} />
              <b>
                <span aria-hidden="true">{`${ahead} : ${behind}`}</span>
                <span class="unseen">{t("pad.stats.duel", { ahead, level, behind })}</span>
              </b>
              <Named {...rival} />
              <span class="pad-duel">
                <span data-paint={career.paint} style={{ flexGrow: ahead }} />
                <span style={{ flexGrow: level }} />
                <span data-paint={rival.paint} style={{ flexGrow: behind }} />
              </span>
            </li>
          );
        })}
      </ul>
      <p class="small">{t("pad.stats.duels.about")}</p>
    </>
  );
}
