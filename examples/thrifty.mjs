// A bot in JavaScript. It takes the richest lead that it can get for the fewest dice.
//
//   vegas arena "cmd:node examples/thrifty.mjs" random --edition royale
//
// It reads one position a line, and answers each with one of that position's `moves`.
import { createInterface } from "node:readline";

const DIE_WORTH = 12_000;

function worth(position, move) {
  // A pass, or the answer to a tile or a card.
  if (move.place === undefined) return -Infinity;
  const { notes, dice, neutral = {} } = position.casinos[move.place - 1];
  const rolled = position.roll.filter((face) => face === move.place).length;
  const spent = rolled + (position.big === move.place ? 2 : 0);
  const before = dice[position.to_move];
  const rivals = dice.filter((_, seat) => seat !== position.to_move);
  const most = Math.max(0, ...rivals, ...Object.values(neutral));
  const takesLead = before <= most && before + spent > most;
  return (takesLead ? notes[0] : 0) - DIE_WORTH * spent;
}

for await (const line of createInterface({ input: process.stdin })) {
  const position = JSON.parse(line);
  // A game is over, and that takes no answer.
  if ("result" in position) continue;
  const best = position.moves.reduce((one, other) =>
    worth(position, other) > worth(position, one) ? other : one,
  );
  console.log(JSON.stringify(best));
}
