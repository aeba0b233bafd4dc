import { useGame } from "../board/context";
import { highlights } from "../board/highlights";
import { Player } from "../board/Player";
import { Amount } from "../pieces/Coins";
import { Fit, type Form } from "../ui/Fit";
import { IconButton } from "../ui/Icon";
import { t } from "../words";
import { Confetti } from "./Confetti";

const FORMS: Form[] = [
  { rooms: [1, 0.8, 0.6, 0.4, 0.2] },
  ...[1, 0.85, 0.7, 0.5].map((scale) => ({ name: "rows", scale })),
];

/** Between rounds, each player takes a bow. */
export function RoundEnd({ onClose }: { onClose: () => void }) {
  const { table, board, frame, nameOf } = useGame();
  const events = frame.log.filter((event) => event.round === board.round);
  const lines = highlights(events, table.seats.length);
  const count = lines.length;
  return (
    <section class="round-end" aria-label={t("event.round_over", { round: board.round })}>
      <Confetti />
      <Fit forms={FORMS}>
        <div class="spread">
          <h2>{t("round.cheer")}</h2>
          <IconButton icon="close" label={t("round.casinos")} onClick={onClose} />
        </div>
        <ul style={{ "--seats": count, "--across": count > 3 ? Math.ceil(count / 2) : count }}>
          {lines.map((line, seat) => (
            <li key={seat} style={{ "--n": seat }} data-paint={table.seats[seat].paint}>
              <Player colour={seat} mood="happy" />
              <p>
                <bdi>{nameOf(seat)}</bdi>
                {board.options.face_up && <Amount value={board.money[seat]} />}
                <span>{line}</span>
              </p>
            </li>
          ))}
        </ul>
      </Fit>
    </section>
  );
}
