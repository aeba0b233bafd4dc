import { Card } from "../pieces/Card";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import type { Event } from "../protocol";

export function Reveal({ event }: { event: Event }) {
  const [what, action] = event.kind.split(".");
  if (what === "kicked") {
    return (
      <span class="boot swung">
        <Die paint="kicker" face={0} />
      </span>
    );
  }
  const kind = what === "bonus" ? "bonus" : "action";
  return (
    <div class="reveal">
      <span class="turning">
        {what === "rainbow" ? <Note value={0} /> : <Card kind={kind} face={null} />}
        {what === "rainbow" ? (
          <Note value={event.amount} />
        ) : (
          <Card kind={kind} face={what === "bonus" ? event.numbers[0] : action} />
        )}
      </span>
      {event.kind === "bonus" && <Note value={event.amount} />}
    </div>
  );
}
