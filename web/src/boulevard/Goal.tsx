import { useChoice } from "../board/choosing";
import { useGame } from "../board/context";
import { Amount } from "../pieces/Coins";
import type { Board, Standing } from "../protocol";
import { classes } from "../ui/classes";
import { t } from "../words";

/** The solo player's money and the sum to beat, once these casinos have paid. */
export function soloSums(board: Board, unpaid: Standing[] = []): { own: number; toBeat: number } {
  const stakes = unpaid.flatMap((casino) => casino.stakes);
  const withTakings = (colour: unknown, won: number) =>
    stakes.reduce((sum, stake) => sum + (stake.colour === colour ? stake.note : 0), won);
  const rivals = board.rivals.map(({ colour, money }) => withTakings(colour, money));
  const together = rivals.reduce((sum, money) => sum + money, 0);
  return {
    own: withTakings(0, board.money[0]),
    toBeat: board.options.beat === "together" ? together : Math.max(...rivals),
  };
}

/** What a change at one casino adds to the player's lead over the rivals' sum. */
export function leadGained(board: Board, before: Standing, after: Standing): number {
  const [now, then] = [soloSums(board, [before]), soloSums(board, [after])];
  return then.own - then.toBeat - (now.own - now.toBeat);
}

/** How the solo game stands, or would stand after the move that is aimed at. */
export function Goal() {
  const { board, paintOf } = useGame();
  const { aimed } = useChoice();
  const unpaid = (board.paid_out ? [] : board.casinos).map(
    (casino) => aimed?.preview.find(({ name }) => name === casino.name) ?? casino,
  );
  const { own, toBeat } = soloSums(board, unpaid);
  // A rainbow note's value is not known yet.
  const more = unpaid.some(({ notes }) => notes.includes(0)) && "+?";
  return (
    <p
      class={classes("goal", { ahead: own > toBeat })}
      data-paint={paintOf(0)}
      style={{ "--share": own + toBeat ? own / (own + toBeat) : 0.5 }}
    >
      <span class="goal-own">
        {t("solo.goal.own")}{" "}
        <b>
          <Amount value={own} />
          {more}
        </b>
      </span>
      <span class="goal-when">{t(board.paid_out ? "solo.goal.paid" : "solo.goal.now")}</span>
      <span class="goal-beat">
        {t("solo.goal.beat")}{" "}
        <b>
          <Amount value={toBeat} />
          {more}
        </b>
      </span>
    </p>
  );
}
