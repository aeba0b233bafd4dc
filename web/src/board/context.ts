import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Colour, nameOf } from "../describe";
import { PAINTS, type Paint } from "../pieces/Token";
import type { Board, Message, Reaction, SeatCard, Standing, TableState, You } from "../protocol";
import type { BackLink } from "../ui/PageTop";
import type { Frame } from "./director";

/** For a table that shows the tutorial or a replay, rather than a game in progress. */
interface Guide {
  title: string;
  back?: BackLink;
  /** Going back ends it, so the button is a cross. */
  closes?: boolean;
  coach: ComponentChildren;
  /** The number to point out, and the one that was really placed. */
  pick: number | null;
  played?: number | null;
  /** The casino that the words are about when no number is, as in a tile's practice. */
  casino?: number;
  chanceOf?: (move: object) => string;
}

export interface TableContext {
  table: TableState;
  you: You;
  frame: Frame;
  screen: boolean;
  /** It has a socket, and that is open. */
  linked?: boolean;
  /** The page is connected and shows the present, so a move made now means what it seems to. */
  ready: boolean;
  reactions: (Reaction & { id: number })[];
  guide?: Guide;
  /** The group had gone on to another game before this page opened. */
  afterRematch?: boolean;
  send(message: Message): boolean;
  skip(): void;
  /** Where the server is, which can be ahead of what is shown. */
  latestAt(): number;
}

export const TheTable = createContext<TableContext>(null as never);
export const useTable = () => useContext(TheTable);

/** For the parts of the page that exist only once the game has started. */
export function useGame() {
  const context = useTable();
  const { seats, board, children } = context.table;
  const forChild = (seat: SeatCard, n: number) =>
    seat.child && (context.screen || context.you.seats.includes(n));
  return {
    ...context,
    board: board as Board,
    /** This screen is a child's, so it shows pictures for words and amounts. */
    kids: children || seats.some(forChild),
    paintOf: (colour: Colour): Paint => paintOf(colour, seats),
    nameOf: (colour: Colour) => nameOf(colour, seats),
  };
}

/** The solo game's rivals wear the colours that the player left. */
function paintOf(colour: Colour, seats: SeatCard[]): Paint {
  if (typeof colour === "number") return seats[colour].paint;
  const rival = /^rival(\d)/.exec(colour);
  const free = PAINTS.filter((paint) => paint !== seats[0].paint);
  return rival ? free[Number(rival[1]) - 1] : (colour as Paint);
}

/** Players and the host, unlike onlookers, may deal, answer an undo and start a rematch. */
export const takesPart = (you: You): boolean => you.host || you.seats.length > 0;

/** Every die at a spot, one by one. */
export const diceAt = ({ stakes }: Standing) =>
  stakes.flatMap(({ colour, dice }) => dice.map((size) => ({ colour, size })));
