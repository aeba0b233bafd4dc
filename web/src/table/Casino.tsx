import { useEffect, useRef, useState } from "preact/hooks";
import { useChoice, useOffer } from "../board/choosing";
import { useGame } from "../board/context";
import { Stakes } from "../board/Stakes";
import { Reels } from "../boulevard/Reels";
import { describeMove } from "../describe";
import { Building } from "../pieces/Building";
import { Die } from "../pieces/Die";
import { TileCard } from "../tiles/TileCard";
import { classes } from "../ui/classes";
import { Fit, type Form } from "../ui/Fit";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";
import { CasinoDialog } from "./CasinoDialog";
import { Notes } from "./Notes";

/** What a casino gives up as it fills: decoration first, and who leads last. Casino.css has each form. */
const FORMS: Form[] = [
  { name: "named", rooms: [1, 0.85, 0.7] },
  { rooms: [0.7, 0.58, 0.46, 0.34, 0.22, 0.1, 0] },
  { name: "line" },
  { name: "line plain" },
  { name: "line counts" },
  { name: "line counts two" },
  { name: "line counts plain" },
  { name: "line counts two plain" },
  { name: "line counts plain flat" },
  { name: "line counts two plain flat" },
  { name: "line counts struck plain flat" },
  { name: "line counts struck short plain flat" },
  { name: "line counts struck short plain flat", scale: 0.85 },
  { name: "line counts struck bare plain flat", scale: 0.7 },
];

export function Casino({ number }: { number: number }) {
  const { table, board, frame, guide } = useGame();
  const { targets, aimed } = useChoice();
  const [open, setOpen] = useState(false);
  const casino = board.casinos[number - 1];
  const target = targets[number];
  const offer = useOffer(target, true);
  const tile = board.tiles.find((tile) => tile.casino === number);
  const name = say(`casino.${number}`);

  const tiesToCome = frame.pending.some(
    (event) => event.casino === number && event.kind === "tied",
  );
  const paying = frame.scene && board.paid_out && !frame.scene.tile ? frame.scene.casino : null;
  const states = {
    paying: paying === number,
    waiting: paying !== null && paying !== number,
    settled: board.paid_out && !tiesToCome,
    aimed:
      !!aimed &&
      (aimed === target || aimed.preview.some((standing) => standing.name === casino.name)),
    machine: !!casino.closed,
    target: !!target,
    beckoning: !!target && board.question !== "place",
  };
  // With large text the casinos scroll, and the one that matters must be in sight.
  const section = useRef<HTMLElement>(null);
  const spokenOf = guide?.played || guide?.pick || guide?.casino;
  const latest = frame.scene?.casino || spokenOf || frame.log.at(-1)?.casino;
  const watched = states.aimed || latest === number;
  useEffect(() => {
    if (watched) section.current?.scrollIntoView({ block: "nearest" });
  }, [watched, guide && table.at]);

  return (
    <section
      ref={section}
      class={classes("casino", states)}
      data-casino={number}
      aria-label={t("casino.label", { number, name })}
    >
      <Fit forms={FORMS}>
        <div class="casino-body">
          <div class="facade">
            <Building key={casino.closed?.length} number={number} />
            <span class="casino-number">
              <Die paint="ivory" face={number} />
            </span>
          </div>
          <h2>{name}</h2>
          <Notes number={number} />
          {casino.closed && <Reels now={casino} />}
          <Stakes now={casino} face={number} />
          {target && (
            <button
              type="button"
              class="casino-tap"
              data-overlay
              aria-label={describeMove(target, board.question, table.seats)}
              {...offer}
            />
          )}
          <button
            type="button"
            class="casino-open"
            aria-label={t("casino.open", { name })}
            onClick={() => setOpen(true)}
          >
            <Icon name="enlarge" />
          </button>
          {(casino.barred || aimed?.move.barrier === number) && (
            <span
              class={classes("barrier", { ghost: !casino.barred })}
              role="img"
              aria-label={t("casino.barred")}
            />
          )}
        </div>
        {tile && <TileCard tile={tile} />}
      </Fit>
      {open && <CasinoDialog number={number} onClose={() => setOpen(false)} />}
    </section>
  );
}
