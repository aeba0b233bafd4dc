// Who opens a round.
import { type Game, samePlace } from "../log";
import { payOut } from "./payout";

export interface Starter {
  seat: number;
  why: "chosen" | "first" | "next" | "top_card" | "same";
  casino?: number;
}

export function starterOf(game: Game, round: number): Starter {
  const seats = game.head.players.map((player) => player.seat);
  const chosen = game.starters.find(
    (starter) => starter.round === round && seats.includes(starter.seat),
  );
  if (chosen) return { seat: chosen.seat, why: "chosen" };
  if (round <= 1) return { seat: seats[0], why: "first" };
  const before = starterOf(game, round - 1).seat;
  if (game.head.edition !== "royale") {
    return { seat: seats[(seats.indexOf(before) + 1) % seats.length], why: "next" };
  }
  for (let casino = 6; casino; casino--) {
    const place = { round: round - 1, casino };
    const notes = game.entries.filter((entry) => entry.kind === "note" && samePlace(entry, place));
    // Only the referee knows when a colour with no player was ahead.
    const count = game.counts.find((count) => samePlace(count, place));
    const top = count && payOut(count).ranks.find((rank) => rank.colours.length === 1);
    if (!notes.length || typeof top?.colours[0] === "string") continue;
    const best = notes.reduce((a, b) => (b.amount > a.amount ? b : a));
    return { seat: best.seat, why: "top_card", casino };
  }
  return { seat: before, why: "same" };
}
