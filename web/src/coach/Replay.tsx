// One decision of a finished game, on the real table: with its grade, or as a puzzle.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type TableContext, TheTable } from "../board/context";
import { describeMove, seatName } from "../describe";
import { Choices } from "../hints/Choices";
import { describeDecision, describeReasons, percent, points, sameMove } from "../hints/describe";
import { results } from "../household/results";
import type { Reviewed, Update, Weighed } from "../protocol";
import { go, shortcuts } from "../state";
import { Game } from "../table/Game";
import { Words } from "../table/Words";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import type { BackLink } from "../ui/PageTop";
import { t } from "../words";
import { isError } from "./Mistakes";
import { afterAnswer } from "./puzzles";
import { Study } from "./Study";

interface Props extends Reviewed {
  number: number;
  puzzle: boolean;
  back: BackLink;
  /** The paths that the arrows lead to. */
  around: [previous?: string, next?: string];
}

function updateFor({ table, review, moments, number }: Props): Update {
  const { board, options, cards } = moments[number];
  const { seat, question } = review.decisions[number];
  return {
    type: "update",
    table: {
      ...table,
      seats: table.seats.map((seat) => ({
        ...seat,
        child: false,
        stand_in: false,
        present: true,
        hints: 0,
      })),
      board: { ...board, options: { ...board.options, face_up: true } },
      tile: question.includes(".") ? question.split(".")[0] : null,
      at: number,
      due: "choice",
      speed: "instant",
      ending: null,
      shared: false,
      children: false,
    },
    you: {
      seats: [seat],
      host: false,
      gave_seed: true,
      options,
      cards,
      secret: false,
      undo: null,
      must_consent: false,
      can_resign: false,
      claims: [],
      can_take_back: [],
    },
    events: [],
    fresh: true,
  };
}

export function Replay(props: Props) {
  const { table, review, number, puzzle, back, around } = props;
  const decision = review.decisions[number];
  const { hint, question, grade } = decision;
  const update = useMemo(() => updateFor(props), [number]);
  const [tried, setTried] = useState<Weighed | "shown">();
  const [dialog, setDialog] = useState<"moves" | "study">();
  // Before the paint, or a quick key would meet the last decision's state.
  useLayoutEffect(() => setTried(undefined), [number, puzzle]);
  const step = (path?: string) => path && go(path, true);
  useLayoutEffect(() => {
    const listener = ({ key, altKey }: KeyboardEvent) => {
      if (!altKey && shortcuts.value && !document.querySelector("dialog[open]"))
        step({ ArrowLeft: around[0], ArrowRight: around[1] }[key]);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });

  const [best] = hint.moves;
  const weighed = (move: object) => hint.moves.find((weighed) => sameMove(weighed.move, move));
  const isRight = (choice: typeof tried) =>
    typeof choice === "object" && best.value - choice.value <= hint.noise + 1e-6;
  const open = !puzzle || tried === "shown" || isRight(tried);
  function answer(choice: typeof tried) {
    results.change(
      afterAnswer({ table: table.id, number }, isRight(choice), results.latest, Date.now()),
    );
    setTried(choice);
  }
  const edge = weighed(decision.move)?.edge;
  const better = {
    move: describeMove(best, question, table.seats),
    reason: describeReasons(edge ? [best.reasons[0], edge] : best.reasons, table.seats),
  };
  const played = {
    who: seatName(table.seats[decision.seat]),
    move: describeDecision(decision, question, table.seats),
  };
  const worse = grade === "slip" || isError(decision);
  const words = isRight(tried) ? (
    t("review.solved", better)
  ) : open ? (
    <>
      {t("review.played", played)}{" "}
      <b class="grade" data-grade={grade}>
        {t(`review.grade.${grade}`)} {worse && points(-decision.loss)}
      </b>{" "}
      {worse && t("review.better", better)}
    </>
  ) : tried ? (
    t("review.missed", {
      move: describeMove(tried, question, table.seats),
      chance: percent(tried.value),
    })
  ) : (
    t("review.puzzle", played)
  );
  const coach = (
    <section class="coach replay" aria-label={t("review.title")}>
      <Words>{words}</Words>
      <div class="replay-buttons">
        <IconButton
          icon="back"
          label={t(puzzle ? "review.previous_puzzle" : "review.previous")}
          disabled={!around[0]}
          onClick={() => step(around[0])}
        />
        <button type="button" onClick={() => (open ? setDialog("moves") : answer("shown"))}>
          {t(open ? "review.all" : "review.show")}
        </button>
        {!puzzle && decision.puzzle && (
          <a class="button" href={`#/review/${table.id}/${number + 1}/try`}>
            {t("review.retry")}
          </a>
        )}
        {open && (
          <IconButton icon="bulb" label={t("review.study")} onClick={() => setDialog("study")} />
        )}
        <IconButton
          icon="forward"
          label={t(puzzle ? "review.next_puzzle" : "review.next")}
          disabled={!around[1]}
          onClick={() => step(around[1])}
        />
      </div>
    </section>
  );
  const context: TableContext = {
    ...update,
    frame: {
      update,
      log: [],
      scene: null,
      pending: [],
      black: [],
      flights: [],
      busy: false,
      arrived: 0,
    },
    screen: false,
    reactions: [],
    ready: true,
    guide: {
      title: `${t("review.round", { round: decision.round })} · ${t("review.place", { number: number + 1, count: review.decisions.length })}`,
      back,
      coach,
      pick: open ? Number(best.move.place) : null,
      played: Number(decision.move.place),
      chanceOf: open ? (move) => percent(weighed(move)?.value ?? 0) : undefined,
    },
    send(message) {
      if (message.type === "move") open ? setDialog("moves") : answer(weighed(message.move));
      return true;
    },
    skip() {},
    latestAt: () => number,
  };
  return (
    <TheTable.Provider value={context}>
      <Game />
      {dialog === "study" && <Study {...props} onClose={() => setDialog(undefined)} />}
      {dialog === "moves" && (
        <Dialog title={t("hint.title")} onClose={() => setDialog(undefined)}>
          <Choices hint={hint} question={question} seats={table.seats} />
        </Dialog>
      )}
    </TheTable.Provider>
  );
}
