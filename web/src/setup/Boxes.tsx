import { useState } from "preact/hooks";
import { Building } from "../pieces/Building";
import { Die } from "../pieces/Die";
import { Chip, Note } from "../pieces/Note";
import { notesIn } from "../pieces/piles";
import type { EditionCard } from "../protocol";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { say, t } from "../words";
import { BOXES, boxOf, VARIANTS } from "./setupDraft";

interface Props {
  editions: EditionCard[];
  edition: string;
  onBox: (box: string) => void;
  /** The same box, with its switch turned. */
  onVariant: (edition: string) => void;
  /** Leaves out the solo game. */
  forGroup?: boolean;
}

export function Boxes({ editions, edition, onBox, onVariant, forGroup }: Props) {
  const [comparing, setComparing] = useState(false);
  const chosen = boxOf(edition);
  const boxes = BOXES.filter((box) => !(forGroup && box === "solo"));
  const variant = VARIANTS[chosen];
  return (
    <>
      <div class="spread">
        <h2 id="edition">{t("setup.edition")}</h2>
        <button type="button" class="quiet" onClick={() => setComparing(true)}>
          {t("box.which")}
        </button>
      </div>
      <div class="boxes" role="radiogroup" aria-labelledby="edition">
        {boxes.map((box) => (
          <label
            key={box}
            class={classes("card edition", { chosen: box === chosen, solo: box === "solo" })}
          >
            <input
              type="radio"
              name="edition"
              checked={box === chosen}
              onChange={() => onBox(box)}
            />
            <Cover box={box} />
            <b>{say(`edition.${box}`)}</b>
            <span class="small">{say(`edition.${box}.about`)}</span>
          </label>
        ))}
      </div>
      {variant && (
        <label class="card field variant">
          <span>
            <b>{say(`variant.${variant}`)}</b>
            <span class="small">{say(`edition.${variant}.about`)}</span>
          </span>
          <input
            type="checkbox"
            checked={edition === variant}
            onChange={() => onVariant(edition === variant ? chosen : variant)}
          />
        </label>
      )}
      {comparing && (
        <Dialog title={t("box.which")} onClose={() => setComparing(false)}>
          {boxes
            .flatMap((box) => editions.find(({ name }) => name === box) ?? [])
            .map((card) => (
              <Facts
                key={card.name}
                edition={card}
                onChoose={() => {
                  onBox(card.name);
                  setComparing(false);
                }}
              />
            ))}
        </Dialog>
      )}
    </>
  );
}

const COVERS: Record<string, number> = { royale: 6, classic: 4, boulevard: 2, solo: 3 };

/** A box's lid: a casino, and what only that box has. */
const Cover = ({ box }: { box: string }) => (
  <span class="cover-art" data-casino={COVERS[box]}>
    <Building number={COVERS[box]} />
    <span>
      <Die paint="orange" face={5} size={box === "royale" ? "big" : "small"} />
      {box === "royale" && <Chip />}
      {box === "classic" && <Die paint="blue" face={3} />}
      {box === "boulevard" && <Note value={0} />}
    </span>
  </span>
);

function Facts({ edition, onChoose }: { edition: EditionCard; onChoose: () => void }) {
  const { defaults, name } = edition;
  const facts = [
    t(edition.most > 1 ? "box.players" : "box.solo", { ...edition }),
    t("box.rounds", { count: defaults.rounds }),
    say(`box.money.${defaults.hundreds ? "hundreds" : defaults.money}`, {
      count: notesIn(defaults.pile),
    }),
    t(defaults.big_die ? "box.big_die" : "box.dice"),
    t(defaults.tiles ? "box.tiles" : "box.no_tiles"),
  ];
  return (
    <button type="button" class="card box-facts" onClick={onChoose}>
      <Cover box={name} />
      <span>
        <b>{say(`edition.${name}`)}</b>
        <span>{say(`edition.${name}.box`)}</span>
        <span class="small">{facts.join(" · ")}</span>
      </span>
    </button>
  );
}
