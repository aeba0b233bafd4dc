import type { ComponentChildren } from "preact";
import type { Rules } from "../options/HouseRules";
import { MODULES, type Module, ModulePicture } from "../options/Modules";
import { notesIn } from "../pieces/piles";
import { TileEmblem } from "../pieces/TileEmblem";
import { PAINTS, type Paint } from "../pieces/Token";
import { upTo } from "../ui/fields";
import { firstKnown, inCoins, type Key, say, t } from "../words";
import { dice, Payout, Turn } from "./diagrams";
import { Legend } from "./Legend";
import { ModuleFinder } from "./ModuleFinder";
import { PracticeLink } from "./PracticeLink";
import { TileFinder } from "./TileFinder";

interface Props {
  options: Rules;
  tiles: string[];
  /** Modules to describe although they are off. */
  optional?: Module[];
  /** The level of the headings. */
  heading: "h2" | "h3";
  /** Given for a whole edition, whose tiles are then looked up rather than listed. */
  players?: { fewest: number; most: number };
  /** The page that a tile's practice returns to. Without it, none is offered. */
  from?: string;
}

const ROLL = [1, 2, 4, 4, 4, 5, 6, 6];
/** Royale and the phantom edition have these too, so alone they are no sign of Boulevard. */
const SHARED = ["big_die", "phantom"];

/** The rules as these options make them. */
export function Rulebook({
  options,
  tiles,
  optional = [],
  heading: Heading,
  players,
  from,
}: Props) {
  const on = (name: string) => options[name] === true;
  const part = (title: Key, ...content: ComponentChildren[]) => (
    <section class="stack" id={title === "rule.tiles" ? "rules-tiles" : undefined}>
      <Heading>{t(title)}</Heading>
      {content}
    </section>
  );
  const kids = inCoins.value;
  const text = (key: string, when = true) =>
    when && (
      <p key={key}>{say(firstKnown(kids ? `book.coins.${key}` : "", `book.${key}`), options)}</p>
    );
  const ruling = (key: string, when = true) =>
    when &&
    !kids && (
      <p key={key}>
        <b class="ruling">{t("book.ruling")}</b> {say(key)}
      </p>
    );
  const practice = (tile: string) => from && <PracticeLink tile={tile} from={from} />;
  const pairs = options.money === "pairs";
  const together = on("solo") && options.beat === "together";
  const oneRound = options.rounds === 1;
  const counts = [...new Set(options.dice as number[])];
  const modules = MODULES.filter((name) => on(name) || optional.includes(name));
  const roll = ROLL.map((face, n): [Paint, number] => [
    on("solo") ? PAINTS[n] : on("phantom") && n % 4 === 3 ? "white" : "orange",
    face,
  ]);
  return (
    <div class="rulebook">
      {part(
        "book.aim",
        <p key="aim">
          {t(together ? "book.aim.together" : "book.aim.text", { count: options.rounds })}
        </p>,
        !!players && players.most > 1 && <p key="players">{t("book.players", { ...players })}</p>,
        counts.length > 0 ? (
          <p key="dice">{t("book.dice", { counts })}</p>
        ) : (
          text(on("big_die") ? "own_dice.big" : "own_dice", !on("solo"))
        ),
        text("black_dice", tiles.length > 0),
        text(
          kids
            ? "deal"
            : pairs
              ? "deal.pairs"
              : on("scaled_minimum") && !counts.length
                ? "deal.scaled"
                : "deal",
        ),
        !pairs && !kids && !on("hundreds") && !on("rainbow") && (
          <p key="pile">{t("book.pile", { count: notesIn(options.pile) })}</p>
        ),
        ruling("book.ruling.reshuffle", pairs),
      )}
      {on("solo") &&
        part(
          "module.solo",
          text("solo"),
          text(`solo.early.${options.early_rivals}`),
          text("solo.levels", !!players),
          ruling("book.solo.ruling", !!players),
        )}
      {part(
        "book.turn",
        text(on("solo") ? "turn.solo" : "turn.text"),
        <Turn
          key="turn"
          roll={on("solo") ? roll.slice(0, Number(options.rivals) + 1) : roll}
          pick={4}
          caption={t("book.turn.picture")}
        />,
        text("phantom", on("phantom")),
        text(`phantom.${options.spare_white}`, on("phantom") && !on("solo")),
        text("chips", on("chips")),
        text("neutral", on("neutral") || options.neutral === "for_two"),
      )}
      {part(
        "book.payout",
        text("payout.text"),
        <Payout
          key="ties"
          casino={2}
          notes={[80, 30, 10].slice(0, pairs ? 2 : 3)}
          rows={[
            ["orange", dice(5, 2), 80],
            ["blue", dice(3, 2), "tie"],
            ["green", dice(3, 2), "tie"],
            ["pink", dice(1, 2), 30],
          ]}
          caption={t("book.payout.picture")}
        />,
        on("big_die") && (
          <Payout
            key="big"
            casino={5}
            notes={[70, 40]}
            rows={[
              ["orange", [-5, 5], 70],
              ["blue", [5, 5], 40],
            ]}
            caption={t("book.big_die")}
          />
        ),
        kids && <Legend key="legend" />,
        text(pairs && !kids ? "leftovers.pairs" : "leftovers"),
        text(on("face_up") ? "face_up" : "face_down"),
      )}
      {part(
        oneRound ? "book.end.alone" : "book.end",
        text(`starter.${options.starter}`, !on("solo") && !oneRound),
        text(
          together
            ? "end.together"
            : options.tie_break === "notes" && !kids
              ? "tie_break.notes"
              : "most_money",
        ),
        ruling("book.ruling.tie_break", options.tie_break !== "notes" && !together),
        text("chips.worth", on("chips")),
      )}
      {tiles.length > 0 &&
        part(
          "rule.tiles",
          text("tiles"),
          players ? (
            <TileFinder key="tiles" more={practice} />
          ) : (
            <dl key="tiles" class="glossary">
              {tiles.map((tile) => (
                <div key={tile}>
                  <dt>
                    <span class="module-picture">
                      <TileEmblem id={tile} />
                    </span>
                    {say(`tile.${tile}.name`)}
                    {practice(tile)}
                  </dt>
                  <dd>{say(`tile.${tile}.rule`)}</dd>
                  {firstKnown(`ref.${tile}.ruling`, "") && <dd>{ruling(`ref.${tile}.ruling`)}</dd>}
                </div>
              ))}
            </dl>
          ),
        )}
      {modules.some((name) => !SHARED.includes(name)) &&
        (optional.length
          ? part("book.modules", <ModuleFinder key="modules" />)
          : part(
              "book.modules",
              text("modules.source"),
              <Glossary key="modules" modules={modules} options={options} />,
            ))}
      {!kids &&
        part(
          "book.mistakes",
          <ol key="mistakes" class="help">
            {upTo(6).map((n) => (
              <li key={n}>{say(`book.mistake.${n}${n === 6 && pairs ? ".pairs" : ""}`)}</li>
            ))}
          </ol>,
          text("tip"),
        )}
    </div>
  );
}

const Glossary = ({ modules, options }: { modules: Module[]; options: Rules }) => (
  <dl class="glossary">
    {modules.map((name) => (
      <div key={name}>
        <dt>
          <ModulePicture name={name} />
          {say(`module.${name}`)}
        </dt>
        {(["reported", "ruling"] as const).map((source) => {
          const worthless =
            name === "rainbow" && source === "ruling" && options.rainbow_worth === 0;
          const key = firstKnown(
            worthless ? "book.rainbow.worthless" : "",
            `book.${name}.${source}`,
            source === "reported" ? `module.${name}.rule` : "",
          );
          return (
            key && (
              <dd key={source}>
                <b class={source}>{t(name === "phantom" ? "book.base_game" : `book.${source}`)}</b>{" "}
                {say(key)}
              </dd>
            )
          );
        })}
        {name === "slot_machine" && (
          <dd>
            <Payout
              casino={7}
              notes={[60, 20]}
              rows={[
                ["blue", [5, 5], 60],
                ["orange", [2, 6], 20],
              ]}
              caption={t("book.slot_machine.picture")}
            />
          </dd>
        )}
      </div>
    ))}
  </dl>
);
