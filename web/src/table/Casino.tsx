import { Building } from "../pieces/Building";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import { tellMove } from "../telling";
import { TileCard } from "../tiles/TileCard";
import { say, t } from "../words";
import { useChoice, useOffer } from "./choosing";
import { useGame } from "./context";
import { Stakes } from "./Stakes";

const FAN = 3;

export function Casino({ number }: { number: number }) {
  const { board, frame } = useGame();
  const { targets, aimed } = useChoice();
  const casino = board.casinos[number - 1];
  const target = targets[number];
  const offer = useOffer(target, true);
  const tile = board.tiles.find((one) => one.casino === number);
  const name = say(`casino.${number}`);

  const toCome = (...kinds: string[]) =>
    frame.pending.filter((event) => event.casino === number && kinds.includes(event.kind)).length;
  const gone = board.paid_out ? casino.notes.length - toCome("paid", "unpaid") : 0;
  const paying = frame.scene && !frame.scene.tile ? frame.scene.casino : null;
  const states = {
    paying: paying === number,
    waiting: paying !== null && paying !== number,
    settled: board.paid_out && !toCome("tied"),
    aimed: !!aimed && (aimed === target || aimed.preview.some((one) => one.name === casino.name)),
    target: !!target,
    beckoning: !!target && board.question !== "place",
  };
  const classes = Object.keys(states).filter((state) => states[state as keyof typeof states]);
  const fans = Math.max(1, Math.ceil((casino.notes.length - 1) / FAN));
  const perFan = Math.ceil(casino.notes.length / fans);

  return (
    <section
      class={`casino ${classes.join(" ")}`}
      data-casino={number}
      aria-label={t("casino.label", { number, name })}
    >
      <div class="casino-body">
        <div class="facade">
          <Building number={number} />
          <Die paint="ivory" face={number} />
        </div>
        <h2>{name}</h2>
        <div
          class="fans"
          data-fan={number}
          data-fans={fans}
          role="img"
          aria-label={t("casino.notes", { notes: casino.notes })}
        >
          {Array.from({ length: fans }, (_, fan) => (
            <div key={fan} class="fan" style={{ "--notes": perFan }}>
              {casino.notes.slice(fan * perFan, (fan + 1) * perFan).map((value, n) => (
                <span
                  key={n}
                  class={fan * perFan + n < gone ? "gone" : undefined}
                  style={{ "--n": n }}
                >
                  <Note value={value} />
                </span>
              ))}
            </div>
          ))}
        </div>
        <Stakes now={casino} face={number} />
        {(casino.barred || aimed?.move.barrier === number) && (
          <p class={`barrier ${casino.barred ? "" : "ghost"}`}>
            <span>{t("casino.barred")}</span>
          </p>
        )}
        {target && (
          <button
            type="button"
            class="casino-tap"
            aria-label={tellMove(target, board.question)}
            {...offer}
          />
        )}
      </div>
      {tile && <TileCard tile={tile} />}
    </section>
  );
}
