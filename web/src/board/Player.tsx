import type { Colour } from "../describe";
import { castOf, RIVALS } from "../faces/cast";
import { Avatar, type Mood } from "../faces/Face";
import { Token } from "../pieces/Token";
import { useGame } from "./context";
import { moodOf } from "./moods";
import { hasFace } from "./upsets";

/** A player's face as it feels just now; or the shape of a colour that belongs to nobody. */
export function Player({ colour, mood }: { colour: Colour; mood?: Mood }) {
  const { table, frame, paintOf } = useGame();
  const paint = paintOf(colour);
  if (!hasFace(colour))
    return (
      <span class="faceless">
        <Token paint={paint} />
      </span>
    );
  const character =
    typeof colour === "number" ? castOf(table.seats)[colour] : RIVALS[Number(colour.slice(-1)) - 1];
  return <Avatar character={character} paint={paint} mood={mood ?? moodOf(colour, frame)} />;
}
