// What the tray shows while the director holds an event.

import { useGame } from "../board/context";
import { type Frame, isLost, isReveal } from "../board/director";
import { tiedWith } from "../board/moods";
import { Player } from "../board/Player";
import { Reveal } from "../boulevard/Reveal";
import { type Colour, describeEvent, nameOf } from "../describe";
import { Fate } from "../pieces/Coins";
import { Die } from "../pieces/Die";
import { Note } from "../pieces/Note";
import type { Event, SeatCard } from "../protocol";
import { Stage } from "../tiles/Stage";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";

export function captionOf(
  event: Event,
  { log, upset, outcome }: Frame,
  seats: SeatCard[],
  kids: boolean,
): string {
  const names = (colours: Colour[]) => colours.map((colour) => nameOf(colour, seats));
  if (event.kind === "placed" && upset) {
    const facts = {
      who: nameOf(upset.by, seats),
      whom: names(upset.victims),
      amount: upset.amount,
    };
    return t(`upset.${upset.kind}`, facts);
  }
  if (event.kind === "tied")
    return t(kids ? "speak.tied" : "tray.tied", { who: names(tiedWith(event, log)) });
  if (kids && isLost(event)) return t("speak.lost", { ...event });
  if (kids && event.kind === "paid")
    return t("speak.paid", { ...event, who: names([event.who as Colour]) });
  const paid = outcome?.find(({ kind }) => kind === "paid");
  return describeEvent(paid ?? event, seats);
}

export function Scene({ event }: { event: Event }) {
  const { frame } = useGame();
  const { upset, log, outcome } = frame;
  if (outcome?.length) return <Payout key={event.casino} outcome={outcome} />;
  if (event.kind === "placed" && upset?.kind === "steal")
    return (
      <div class="spotlight">
        <Player colour={upset.by} />
        <span class="stolen">
          <Note value={upset.amount} />
        </span>
        <Player colour={upset.victims[0]} />
      </div>
    );
  if (event.kind === "placed" && upset) return <Tied colours={upset.victims} />;
  if (event.tile) return <Stage id={event.tile} black={frame.black} />;
  if (isReveal(event)) return <Reveal key={log.length} event={event} />;
  if (event.kind === "tied") return <Tied colours={tiedWith(event, log)} />;
  return (
    <div key={log.length} class="spotlight" data-casino={event.casino}>
      {isLost(event) ? (
        <PaidNote event={event} />
      ) : event.kind === "paid" ? (
        <>
          <Player colour={event.who as Colour} />
          <PaidNote event={event} />
        </>
      ) : (
        <>
          <Die paint="ivory" face={event.casino ?? 0} />
          <b>{say(`casino.${event.casino}`)}</b>
        </>
      )}
    </div>
  );
}

const Tied = ({ colours: [first, ...others] }: { colours: Colour[] }) => (
  <div class="spotlight">
    <Player colour={first} />
    <Fate fate="tied" />
    {others.map((colour) => (
      <Player key={colour} colour={colour} />
    ))}
  </div>
);

/** All of one casino's payout: each note with its taker, and whoever a tie has put out. */
function Payout({ outcome }: { outcome: Event[] }) {
  const tied = outcome.flatMap(({ kind, who }) => (kind === "tied" ? (who ?? []) : []));
  const paid = outcome.filter(({ kind }) => kind === "paid");
  const left = outcome.find(({ kind }) => kind === "unpaid");
  return (
    <div class="spotlight payout">
      {paid.map((event) => (
        <span key={event.who}>
          <Player colour={event.who as Colour} />
          <PaidNote event={event} />
        </span>
      ))}
      {tied.length > 0 && <Tied colours={tied} />}
      {left && <PaidNote event={left} />}
    </div>
  );
}

const PaidNote = ({ event }: { event: Event }) => (
  <span class={isLost(event) ? "lost-note" : "won-note"}>
    <Note value={event.amount} />
    {isLost(event) && <Icon name="close" />}
  </span>
);
