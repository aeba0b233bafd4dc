// The rules' pictures, built of the table's own pieces.
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import { type Paint, Token } from "../pieces/Token";
import { upTo } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t, thousands } from "../words";

/** A colour, the numbers on its dice (a big one is negative), and what it takes in thousands. */
type Row = [Paint, number[], number | "tie"];

export const dice = (count: number, face: number): number[] => upTo(count).map(() => face);

interface Props {
  casino: number;
  notes: number[];
  rows: Row[];
  caption: string;
}

export const Payout = ({ casino, notes, rows, caption }: Props) => (
  <figure class="diagram" data-casino={casino}>
    <div aria-hidden="true">
      <div class="diagram-notes">
        <Die paint="ivory" face={casino} />
        {notes.map((note, n) => (
          <Note key={n} value={note * 1000} />
        ))}
      </div>
      {rows.map(([paint, faces, takes]) => (
        <div key={paint} class={`stake ${takes === "tie" ? "tied" : ""}`}>
          <Token paint={paint} />
          <span class="row">
            {faces.map((face, n) => (
              <span key={n}>
                <Die paint={paint} face={Math.abs(face)} size={face < 0 ? "big" : "small"} />
              </span>
            ))}
          </span>
          {takes !== 0 && (
            <span class="takes" data-value={takes === "tie" ? 0 : takes / 10}>
              {takes === "tie" ? t("stake.tie") : thousands(takes * 1000)}
            </span>
          )}
        </div>
      ))}
    </div>
    <figcaption>{caption}</figcaption>
  </figure>
);

export const Turn = ({
  roll,
  pick,
  caption,
}: {
  roll: [Paint, number][];
  pick: number;
  caption: string;
}) => (
  <figure class="diagram" data-casino={pick}>
    <div class="diagram-turn" aria-hidden="true">
      {[false, true].map((picked) => (
        <span key={picked} class={picked ? "picked" : undefined}>
          {roll.map(
            ([paint, face], n) =>
              (face === pick) === picked && <Die key={n} paint={paint} face={face} />,
          )}
        </span>
      ))}
      <Icon name="forward" />
      <Die paint="ivory" face={pick} />
    </div>
    <figcaption>{caption}</figcaption>
  </figure>
);
