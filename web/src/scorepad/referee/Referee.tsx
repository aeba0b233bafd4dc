import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Die } from "../../pieces/Die";
import { Note } from "../../pieces/Note";
import { upTo } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { explain, nameOf, paintOf } from "../describe";
import {
  type Colour,
  type Count,
  type Dice,
  type Game,
  type Head,
  type Neutral,
  SLOT,
  samePlace,
  sum,
} from "../log";
import { Amount, Glyph, Named, NotePad } from "../parts";
import { boxOf, handOf, neutralsOf, valuesOf } from "../rules/boxes";
import { payment, payOut, type Rank } from "../rules/payout";
import { warningsOf } from "../rules/warnings";

const NEUTRALS: Neutral[] = ["neutral", "white", "grey"];
const MOST_NOTES = 15;
const MOST_DICE = 20;

interface Props {
  game: Game;
  /** The edition's colour with no player may be there, however many play. */
  house?: boolean;
  count: Count;
  onChange: (count: Count) => void;
  /** The buttons beside the verdict. */
  children: ComponentChildren;
}

/** The warnings that paying this casino would add to the log. */
function newWarnings(game: Game, count: Count): string[] {
  const elsewhere = (place: { round: number | null; casino: number | null }) =>
    !samePlace(place, count);
  const paid = Object.entries(payment(game, count)).flatMap(([id, value]) =>
    value?.kind === "note" ? { ...value, id } : [],
  );
  const entries = [...game.entries.filter(elsewhere), ...paid];
  const after = warningsOf({ ...game, entries, counts: [...game.counts.filter(elsewhere), count] });
  const old = warningsOf(game).filter(elsewhere);
  return after
    .filter(({ id }) => old.every((before) => before.id !== id))
    .map((warning) => warning.question);
}

export function Referee({ game, house, count, onChange, children }: Props) {
  const { head } = game;
  const [slotFace, setFace] = useState(1);
  const [more, setMore] = useState(false);
  const { usual, optional } = neutralsOf(game, count.round);
  if (house) optional.unshift(boxOf(head.edition).royale ? "neutral" : "white");
  // A colour that has had dice in this round is on the table, whatever the usual rules say.
  const used = [count, ...game.counts.filter((other) => other.round === count.round)].flatMap(
    (other) => other.dice.map((dice) => dice.colour),
  );
  const isShown = (neutral: Neutral) =>
    usual.includes(neutral) || used.includes(neutral) || (more && optional.includes(neutral));
  const hidden = optional.filter((neutral) => !isShown(neutral));
  const face = count.casino === SLOT ? slotFace : count.casino;
  const { ranks } = payOut(count);
  const setNotes = (notes: number[]) => onChange({ ...count, notes: notes.sort((a, b) => b - a) });
  const setDice = (dice: Dice) => {
    const others = count.dice.filter(
      (other) => other.colour !== dice.colour || other.face !== dice.face,
    );
    onChange({ ...count, dice: dice.small + dice.big ? [...others, dice] : others });
  };
  return (
    <>
      <section class="stack pad-money">
        <div class="pad-dealt" data-casino={count.casino}>
          <h2 class={count.notes.length ? "unseen" : undefined}>{t("pad.referee.notes")}</h2>
          {count.notes.map((amount, n) => (
            <button
              key={n}
              type="button"
              onClick={() => setNotes(count.notes.filter((_, other) => other !== n))}
            >
              <Note value={amount} />
              <Icon name="close" />
              <span class="unseen">{t("pad.referee.remove", { amount })}</span>
            </button>
          ))}
        </div>
        <NotePad
          values={valuesOf(boxOf(head.edition))}
          disabled={count.notes.length >= MOST_NOTES}
          onPick={(amount) => setNotes([...count.notes, amount])}
        />
      </section>
      <section class="pad-colours">
        <h2 class="unseen">{t("pad.referee.dice")}</h2>
        {count.casino === SLOT && (
          <fieldset class="pad-faces">
            <legend class="small">{t("pad.referee.face")}</legend>
            {upTo(6).map((number) => (
              <button
                key={number}
                type="button"
                aria-label={String(number)}
                aria-pressed={number === face}
                onClick={() => setFace(number)}
              >
                <Die paint="white" face={number} />
              </button>
            ))}
          </fieldset>
        )}
        <ul>
          {[...head.players.map((player) => player.seat), ...NEUTRALS.filter(isShown)].map(
            (colour) => (
              <ColourRow
                key={colour}
                {...{ head, colour, face }}
                own={count.dice.filter((placed) => placed.colour === colour)}
                rank={ranks.find((rank) => rank.colours.includes(colour))}
                onChange={setDice}
              />
            ),
          )}
        </ul>
        {hidden.length > 0 && (
          <button type="button" class="quiet" onClick={() => setMore(true)}>
            <Icon name="plus" />
            {t("pad.referee.others", { colours: hidden.map((neutral) => nameOf(head, neutral)) })}
          </button>
        )}
      </section>
      <div class="pad-verdict">
        <div role="status">
          {newWarnings(game, count).map((question) => (
            <p key={question} class="pad-aside">
              {question}
            </p>
          ))}
          <p>{explain(head, count).join(" ")}</p>
        </div>
        <div class="buttons">{children}</div>
      </div>
    </>
  );
}

interface RowProps {
  head: Head;
  colour: Colour;
  face: number;
  own: Dice[];
  rank?: Rank;
  onChange: (dice: Dice) => void;
}

function ColourRow({ head, colour, face, own, rank, onChange }: RowProps) {
  const dice = own.find((placed) => placed.face === face) ?? { colour, face, small: 0, big: 0 };
  const [who, paint] = [nameOf(head, colour), paintOf(head, colour)];
  const tied = !!rank && rank.colours.length > 1;
  const pieces = [...own]
    .sort((a, b) => a.face - b.face)
    .flatMap((placed) =>
      upTo(placed.big + placed.small).map((n) => ({ face: placed.face, big: n <= placed.big })),
    );
  const full = sum(own.map((placed) => placed.small)) >= MOST_DICE;
  return (
    <li class={tied ? "pad-tied" : undefined}>
      <div>
        <span class="spread">
          <Named name={who} paint={paint} />
          {tied ? (
            <span class="small">{t("stake.tie")}</span>
          ) : (
            !!rank?.note && <Amount kind="note" amount={rank.note} />
          )}
        </span>
        <span class="row" role="img" aria-label={t("pad.referee.has", { count: rank?.count ?? 0 })}>
          {pieces.map((piece, n) => (
            <span key={n}>
              <Die paint={paint} face={piece.face} size={piece.big ? "big" : "small"} />
            </span>
          ))}
        </span>
      </div>
      <span class="pad-counter">
        {handOf(head, colour).big > 0 && (
          <button
            type="button"
            class="pad-big"
            aria-label={t("pad.referee.big", { who })}
            aria-pressed={dice.big > 0}
            onClick={() => onChange({ ...dice, big: dice.big ? 0 : 1 })}
          >
            {t("pad.referee.big.short")}
          </button>
        )}
        <button
          type="button"
          aria-label={t("pad.referee.fewer", { who })}
          aria-disabled={!dice.small}
          onClick={() => dice.small && onChange({ ...dice, small: dice.small - 1 })}
        >
          <Glyph name="minus" />
        </button>
        <b aria-hidden="true">{rank?.count ?? 0}</b>
        <button
          type="button"
          aria-label={t("pad.referee.more", { who })}
          aria-disabled={full}
          onClick={() => full || onChange({ ...dice, small: dice.small + 1 })}
        >
          <Icon name="plus" />
        </button>
      </span>
    </li>
  );
}
