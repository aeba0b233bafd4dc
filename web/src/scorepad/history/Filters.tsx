import { useMemo } from "preact/hooks";
import { Select, Switch } from "../../ui/fields";
import { language, say, t } from "../../words";
import type { Summary } from "../rules/summaries";

export interface Filter {
  /** A year, "month", "all", or "" for this year if it has a game and otherwise all. */
  period: string;
  edition: string;
  source: "" | "box" | "screen";
  peopleOnly: boolean;
}

export const NO_FILTER: Filter = { period: "", edition: "", source: "", peopleOnly: false };

const yearOf = ({ played }: Summary) => new Date(played * 1000).getFullYear();

function periodOf({ period }: Filter, games: Summary[]): string {
  const year = new Date().getFullYear();
  return period || (games.some((game) => yearOf(game) === year) ? String(year) : "all");
}

export function filtered(games: Summary[], filter: Filter): Summary[] {
  const [period, now] = [periodOf(filter, games), new Date()];
  const [year, month, months] =
    period === "month" ? [now.getFullYear(), now.getMonth(), 1] : [Number(period), 0, 12];
  const [from, until] = [month, month + months].map((start) => +new Date(year, start) / 1000);
  return games.filter(
    ({ played, edition, onScreen, lines }) =>
      (period === "all" || (played >= from && played < until)) &&
      [edition, ""].includes(filter.edition) &&
      filter.source !== (onScreen ? "box" : "screen") &&
      !(filter.peopleOnly && lines.some((line) => line.bot)),
  );
}

interface Props {
  games: Summary[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function Filters({ games, filter, onChange }: Props) {
  const change = (part: Partial<Filter>) => onChange({ ...filter, ...part });
  const period = periodOf(filter, games);
  const years = useMemo(() => [...new Set(games.map(yearOf))], [games]);
  const editions = useMemo(() => games.map((game) => game.edition), [games]);
  const yearName = (year: number) =>
    new Date(year, 6).toLocaleDateString(language.value, { year: "numeric" });
  return (
    <div class="pad-filters pad-wide">
      <Select
        bare
        label={t("pad.history.period")}
        value={period}
        choices={[
          ["month", t("pad.history.month")],
          ...[...new Set([...years, Number(period) || years[0]])].map((year): [string, string] => [
            String(year),
            yearName(year),
          ]),
          ["all", t("pad.history.ever")],
        ]}
        onChange={(period) => change({ period })}
      />
      <Select
        bare
        label={t("setup.edition")}
        value={filter.edition}
        choices={[...new Set(["", ...editions, filter.edition])].map((edition) => [
          edition,
          edition ? say(`edition.${edition}`) : t("pad.history.all"),
        ])}
        onChange={(edition) => change({ edition })}
      />
      <Select<Filter["source"]>
        bare
        label={t("pad.history.source")}
        value={filter.source}
        choices={[
          ["", t("pad.history.both")],
          ["box", t("pad.history.box")],
          ["screen", t("pad.history.screen")],
        ]}
        onChange={(source) => change({ source })}
      />
      <Switch
        label={t("pad.history.people_only")}
        on={filter.peopleOnly}
        onChange={(peopleOnly) => change({ peopleOnly })}
      />
    </div>
  );
}
