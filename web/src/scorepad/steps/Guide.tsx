import { TileButton } from "../../reference/TileFinder";
import { tileTitle } from "../../reference/titles";
import { Icon, IconButton } from "../../ui/Icon";
import { say, t } from "../../words";
import { boxOf } from "../rules/boxes";
import { tilesOf } from "../rules/royale";
import type { Open } from "../sheet/open";
import { SetUp, tellStarter } from "./SetUp";
import type { Step } from "./steps";

const titleOf = ({ kind, tile }: Step): string =>
  tile ? say(`tile.${tile.tile}.name`) : say(`step.${kind}`);

/** What to do at one step, above its part of the sheet. */
export function Guide({ step, ...open }: Open & { step: Step }) {
  const { game } = open;
  const { kind, round, tile, rows } = step;
  const { royale } = boxOf(game.head.edition);
  const tiles = tilesOf(game, round);
  const stage = kind === "set_up" || kind === "play" ? [] : [t("step.payout")];
  return (
    <div class="pad-guide stack" data-step={kind}>
      <div class="spread">
        <h2 aria-live="polite">
          <span class="small">
            {round ? [t("start.round", { round }), ...stage].join(" · ") : t("pad.last")}
          </span>
          {tile ? tileTitle(tile.tile) : titleOf(step)}
        </h2>
        {kind !== "set_up" && kind !== "play" && (
          <span class="pad-tile-strip">
            {(tile ? [tile] : tiles).map((laid) => (
              <TileButton key={laid.casino} id={laid.tile} casino={laid.casino} small />
            ))}
          </span>
        )}
      </div>
      {kind === "set_up" && round && <SetUp {...open} round={round} />}
      {kind === "play" && round && (
        <>
          <p>
            <b>{tellStarter(game, round)}</b>{" "}
            {t(
              royale
                ? "step.play.royale"
                : game.head.edition === "solo"
                  ? "book.turn.solo"
                  : "step.play.text",
            )}
          </p>
          {tiles.length > 0 && (
            <div class="tile-grid three">
              {tiles.map((laid) => (
                <TileButton key={laid.casino} id={laid.tile} casino={laid.casino} />
              ))}
            </div>
          )}
          {rows.length > 0 && <p class="small">{t("step.play.awards")}</p>}
        </>
      )}
      {tile && <p>{say(`step.tile.${tile.tile}`, tile)}</p>}
      {kind === "casinos" && <p class="small">{t("pad.prompt")}</p>}
      {kind === "extras" && <p>{t("step.extras.text")}</p>}
      {kind === "end" && <p>{t(royale ? "step.end.chips" : "step.end.text")}</p>}
    </div>
  );
}

interface NavProps {
  steps: Step[];
  at: number;
  onStep: (step: Step) => void;
  onReveal: () => void;
}

export function StepButtons({ steps, at, onStep, onReveal }: NavProps) {
  const [before, step, next] = [steps[at - 1], steps[at], steps[at + 1]];
  const nextName =
    next?.round && next.round !== step.round
      ? t("start.round", { round: next.round })
      : next && titleOf(next);
  return (
    <div class="pad-steps">
      <IconButton
        icon="back"
        label={t("step.back")}
        disabled={!before}
        onClick={() => onStep(before)}
      />
      <button type="button" class="primary" onClick={() => (next ? onStep(next) : onReveal())}>
        {next ? t("step.next", { name: nextName }) : t("pad.reveal")}
        <Icon name={next ? "forward" : "crown"} />
      </button>
    </div>
  );
}
