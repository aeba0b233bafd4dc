// Plays updates one after another, at a pace that people can follow.

import { signal } from "@preact/signals";
import { sound } from "../audio/sound";
import type { Event, Update } from "../protocol";
import { showError } from "../state";
import { t } from "../words";
import { diceFlights, type Flight, noteFlight } from "./flights";
import { hasFace, type Upset, upsetOf } from "./upsets";

export interface Frame {
  update: Update;
  /** Everything shown so far. */
  log: Event[];
  /** The event that holds the tray, while a payout or a tile is being shown. */
  scene: Event | null;
  /** Events that the update's state already includes, but that are yet to be shown. */
  pending: Event[];
  black: number[];
  flights: Flight[];
  busy: boolean;
  /** What the last move cost another player, if anything. */
  upset?: Upset | null;
  /** The last thing that happened was an undo. */
  undone?: boolean;
  /** When the update arrived, for its timer. */
  arrived: number;
}

export const TEMPO = { slow: 1.4, normal: 1, fast: 0.45, instant: 0 };
const FLIGHT_MS = 480;
const NOTE_MS = 950;
const SPEECH_MS = 2200;

/** A note that goes to nobody. */
export const isLost = ({ kind, who }: Event): boolean =>
  kind === "unpaid" || (kind === "paid" && !hasFace(who));

/** The events that turn a secret over, or kick, and so hold the tray for a moment. */
export const isReveal = ({ kind }: Event): boolean => /^(card\.|bonus|rainbow|kicked)/.test(kind);

export class Director {
  frame = signal<Frame | null>(null);
  private queue: { update: Update; arrived: number }[] = [];
  latestAt = 0;
  private playing = false;
  private skipping = false;
  private wake = () => {};

  push(update: Update): void {
    this.latestAt = update.table.at;
    // A fresh update replaces whatever was still to be shown.
    if (update.fresh && this.playing) this.skip();
    this.queue.push({ update, arrived: performance.now() });
    if (!this.playing) this.run();
  }

  skip(): void {
    this.skipping = this.playing;
    this.wake();
  }

  private async run(): Promise<void> {
    this.playing = true;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const { fresh, events } = next.update;
      const log = fresh ? events : [...(this.frame.value?.log ?? []), ...events];
      try {
        if (fresh) this.noteUndo(next.update);
        else await this.play(next);
      } catch (error) {
        // Only the show is lost: the update holds the whole state.
        console.error(error);
        showError(t("error.show_failed"));
      }
      this.show({ ...next, log, scene: null, pending: [], black: [], flights: [] });
    }
    this.playing = this.skipping = false;
    this.show({ busy: false });
  }

  /** An undo comes as a fresh update that is later than the last, but has no more to tell. */
  private noteUndo({ table, events }: Update): void {
    const last = this.frame.value;
    if (!last || table.at === last.update.table.at) return;
    const undone = events.length <= last.log.length;
    if (undone) sound("undo");
    this.show({ undone, upset: null });
  }

  private upsetBy({ kind, casino, who }: Event, { table }: Update): Upset | null {
    const before = this.frame.value?.update.table.board;
    if (kind !== "placed" || !casino || who === null || !before || !table.board) return null;
    const at = casino - 1;
    return table.board.paid_out ? null : upsetOf(before.casinos[at], table.board.casinos[at], who);
  }

  private async play(next: Pick<Frame, "update" | "arrived">): Promise<void> {
    const { events } = next.update;
    for (const [index, event] of events.entries()) {
      this.show({ busy: true });
      await this.leadIn(event);
      const last = this.frame.value as Frame;
      // Faces keep their look while the next player rolls.
      const upset = event.kind === "rolled" ? last.upset : this.upsetBy(event, next.update);
      const [log, pending] = [[...last.log, event], events.slice(index + 1)];
      this.show({
        ...next,
        log,
        pending,
        upset,
        undone: false,
        scene: last.scene?.kind === "placed" ? null : last.scene,
        flights: [],
      });
      await this.hold(event, events[index + 1]);
    }
  }

  /** What is seen before the state changes, such as dice on their way. */
  private async leadIn(event: Event): Promise<void> {
    if (this.tempo === 0) return;
    if (event.kind.startsWith("kicked")) {
      this.show({ scene: event });
      await this.wait(500);
      sound("kick");
    }
    if (event.transfers.length) {
      this.show({ flights: diceFlights(event, FLIGHT_MS * this.tempo) });
      await this.wait(FLIGHT_MS);
      sound(event.transfers[0].face && event.kind === "placed" ? "slot" : "place");
    } else if (event.kind === "black") {
      sound("roll");
      this.show({ scene: event, black: event.numbers });
      await this.wait(1100);
    }
  }

  private async hold(event: Event, next?: Event): Promise<void> {
    if (this.tempo === 0) return;
    const { upset, update } = this.frame.value as Frame;
    const children = update.table.seats.some((seat) => seat.child);
    const scene = (ms: number, flights: Flight[] = []) => {
      this.show({ scene: event, flights });
      // Children are told what they see, and that takes longer.
      return this.wait(children && event.kind !== "payout" ? Math.max(ms, SPEECH_MS) : ms);
    };
    if (isLost(event)) {
      sound("lost");
      return scene(next?.kind === "unpaid" ? 400 : 800);
    }
    switch (event.kind) {
      case "placed":
        if (!upset) break;
        sound(upset.kind);
        return scene(1200);
      case "round_over":
        return sound("round");
      case "rolled":
        sound("roll");
        return this.wait(750);
      case "dealt":
        return this.wait(700);
      case "payout":
        return scene(550);
      case "tied":
        if (next?.kind === "tied") return;
        sound("tie");
        return scene(1300);
      case "paid":
      case "award":
        sound("cash");
        return scene(NOTE_MS + (event.tile ? 500 : 100), noteFlight(event, NOTE_MS * this.tempo));
      case "bonus":
        sound("cash");
        return scene(1800);
      case "black":
      case "tile_set":
        return;
    }
    if (event.kind.startsWith("kicked")) return;
    if (isReveal(event)) await scene(1300);
    else if (event.tile && event.who !== null) await scene(event.transfers.length ? 600 : 1200);
  }

  private get tempo(): number {
    const speed = this.frame.value?.update.table.speed;
    if (!speed || this.skipping || document.hidden) return 0;
    // A page that has fallen behind hurries.
    return (
      TEMPO[speed] * (this.queue.filter((one) => one.update.events.length).length > 2 ? 0.35 : 1)
    );
  }

  private wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, ms * this.tempo);
    });
  }

  private show(part: Partial<Frame>): void {
    const blank = { log: [], scene: null, pending: [], black: [], flights: [], busy: false };
    this.frame.value = { ...blank, ...this.frame.value, ...part } as Frame;
  }
}
