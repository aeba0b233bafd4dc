import { useState } from "preact/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { day, say, t } from "../../words";
import { tellWinners } from "../describe";
import { Glyph, Named } from "../parts";
import { isEmpty, type Summary } from "../rules/summaries";
import { isInDoubt, playerIn } from "./careers";
import { Delete } from "./Delete";

const FEW = 4;
const MORE = 50;

interface Props {
  title: string;
  games: Summary[];
  /** They are another household's. */
  guest?: boolean;
  onDeleted?: () => void;
  /** They were merged into other games, and this takes one out again. */
  onUnmerge?: (id: string) => void;
}

export function GameList({ title, games, ...rest }: Props) {
  const [shown, setShown] = useState(FEW);
  if (!games.length) return null;
  return (
    <section class="games pad-wide">
      <h2>{title}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <GameLine key={game.id} game={game} {...rest} />
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown + MORE)}>
          {t("start.more", { count: Math.min(MORE, games.length - shown) })}
        </button>
      )}
    </section>
  );
}

function GameLine({
  game,
  guest,
  onDeleted,
  onUnmerge,
}: { game: Summary } & Pick<Props, "guest" | "onDeleted" | "onUnmerge">) {
  const { id, played, edition, onScreen, finished, lines } = game;
  const [deleting, setDeleting] = useState(false);
  const names = lines.map((line) => (guest ? line.name : playerIn(line, played).name));
  const winners = tellWinners(names.filter((_, n) => lines[n].place === 1));
  const outcome = isInDoubt(game)
    ? t("pad.doubt")
    : !finished
      ? t("pad.unfinished")
      : isEmpty(game)
        ? t("pad.empty")
        : winners;
  const stoodInFor = names.filter((_, n) => lines[n].mostlyBot);
  const source = t(onScreen ? "pad.history.screen" : "pad.history.box");
  return (
    <li class="card">
      <span class="pad-source" role="img" aria-label={source} title={source}>
        {onScreen ? <Icon name="tv" /> : <Glyph name="pen" />}
      </span>
      <a href={`#/log/${id}`}>
        <span class="names">
          {lines.map(({ name, paint }, n) => (
            <Named key={name} name={names[n]} paint={paint} />
          ))}
        </span>
        <span class="small">{[say(`edition.${edition}`), outcome, day(played)].join(" · ")}</span>
        {stoodInFor.length > 0 && <span class="small">{t("mostly_bot", { who: stoodInFor })}</span>}
      </a>
      {onUnmerge && (
        <IconButton icon="undo" label={t("pad.twins.apart")} onClick={() => onUnmerge(id)} />
      )}
      <IconButton
        icon="bin"
        label={t(guest ? "pad.forget" : "start.delete")}
        onClick={() => setDeleting(true)}
      />
      {deleting && (
        <Delete
          {...{ id, guest, onScreen }}
          onDone={(gone) => {
            setDeleting(false);
            if (gone) onDeleted?.();
          }}
        />
      )}
    </li>
  );
}
