import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { casinoName } from "../../pieces/Takings";
import { Select, upTo } from "../../ui/fields";
import { figure, plain, say, t, thousands } from "../../words";
import { SLOT } from "../log";
import { type Career, careersOf, duelsOf, type Summary } from "../rules/records";
import { CasinoSign, Glyph, Named } from "./parts";
import { Rename } from "./Rename";

const CHARTED = 8;

/** An average, to the nearest thousand dollars, in a way that Korean's larger unit can show. */
function about(amount: number): string {
  const size = Math.round(Math.abs(amount) / 1000) * 1000;
  const text = size
    ? t("money.thousands", { digits: figure(size).toLocaleString("en") })
    : thousands(0);
  return amount < 0 && size ? t("money.owed", { amount: text }) : text;
}

interface Props {
  games: Summary[];
  /** The games of every edition, whose players can all be merged with. */
  everyone: Summary[];
  onRenamed: () => void;
}

export function Careers({ games, everyone, onRenamed }: Props) {
  const careers = useMemo(() => careersOf(games), [games]);
  const [key, setKey] = useState("");
  const [renaming, setRenaming] = useState(false);
  if (!careers.length) return null;
  const chosen = careers.find((one) => one.key === key) ?? careers[0];
  const charted = careers.filter((one, n) => n < CHARTED || one === chosen);
  const counted = charted.filter((one) => one.counted);
  return (
    <>
      <div class="stack">
        <Bars
          title={t("pad.stats.wins")}
          careers={charted}
          size={(one) => one.wins}
          label={(one) => t("pad.stats.wins.of", { ...one })}
        />
        <Bars
          title={t("pad.stats.average")}
          careers={charted}
          size={(one) => one.money / one.games}
        />
        <Bars
          title={t("pad.stats.missed")}
          careers={counted}
          size={(one) => one.missed / one.counted}
        >
          <p class="small">
            {t(counted.length ? "pad.stats.missed.about" : "pad.stats.missed.none")}
          </p>
        </Bars>
      </div>
      <section class="card stack pad-career" data-paint={chosen.paint}>
        <h2 class="unseen">{plain(chosen.name)}</h2>
        <div class="spread pad-wrap">
          <Select
            bare
            label={t("pad.stats.player")}
            value={chosen.key}
            choices={careers.map((one) => [one.key, plain(one.name)])}
            onChange={setKey}
          />
          <button type="button" class="quiet" onClick={() => setRenaming(true)}>
            <Glyph name="pen" />
            {t("pad.rename")}
          </button>
        </div>
        <Casinos career={chosen} />
        <Duels career={chosen} careers={careers} games={games} />
      </section>
      {renaming && (
        <Rename
          career={chosen}
          games={everyone}
          onDone={(renamed) => {
            setRenaming(false);
            if (!renamed) return;
            setKey(renamed);
            onRenamed();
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
  label?: (career: Career) => string;
  children?: ComponentChildren;
}

function Bars({ title, careers, size, label, children }: BarsProps) {
  const most = Math.max(1, ...careers.map(size));
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {careers.length > 0 && (
        <ol class="pad-bars">
          {[...careers]
            .sort((a, b) => size(b) - size(a))
            .map((one) => (
              <li key={one.key} data-paint={one.paint}>
                <Named {...one} />
                <span class="pad-bar" style={{ "--share": Math.max(0, size(one)) / most }} />
                <b>{label ? label(one) : about(size(one))}</b>
              </li>
            ))}
        </ol>
      )}
      {children}
    </section>
  );
}

function Casinos({ career: { casinos, games } }: { career: Career }) {
  const most = Math.max(...casinos);
  const best = upTo(SLOT).filter((casino) => most && casinos[casino - 1] === most);
  return (
    <>
      <h3>
        {best.length
          ? t("pad.stats.best", { names: best.map((one) => say(`casino.${one}`)) })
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
            <b>{about(casinos[casino - 1] / games)}</b>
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
  const duels = useMemo(() => duelsOf(career.key, games), [career.key, games]);
  const rivals = careers.filter((one) => duels.has(one.key)).slice(0, 3 * CHARTED);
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
