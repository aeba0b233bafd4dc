// Plays updates one after another, at a pace that people can follow.

import { signal } from "@preact/signals";
import { sound } from "../audio/sound";
import type { Event, Update } from "../protocol";
import { showError } from "../state";
import { t } from "../words";
import { diceFlights, type Flight, noteFlight } from "./flights";
import { hasChildren, isBrisk, novelty, payoutIn, tempoOf } from "./pace";
import { hasFace, type Upset, upsetOf } from "./upsets";

export interface Frame {
  update: Update;
  /** Everything shown so far. */
  log: Event[];
  /** The event that holds the tray, while a payout or a tile is being shown. */
  scene: Event | null;
  /** With a payout that is shown all at once, who is tied, who is paid and what is left. */
  outcome?: Event[];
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

const FLIGHT_MS = 480;
const NOTE_MS = 950;
const SPEECH_MS = 2200;

/** It changes the frame, and yields each time to wait in between, in milliseconds. */
type Show = Generator<number, void>;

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
        // With nothing to wait for, the page is drawn only once.
        else for (const ms of this.play(next)) if (ms) await this.wait(ms);
      } catch (error) {
        // Only the show is lost: the update holds the whole state.
        console.error(error);
        showError(t("error.show_failed"));
      }
      this.show({ ...next, log, scene: null, outcome: [], pending: [], black: [], flights: [] });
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

  private *play(next: Pick<Frame, "update" | "arrived">): Show {
    const { table } = next.update;
    for (let pending = next.update.events; pending.length; ) {
      const [event] = pending;
      const outcome = isBrisk(table) ? payoutIn(pending).slice(1) : [];
      pending = pending.slice(1 + outcome.length);
      this.show({ busy: true });
      if (this.tempo) yield* this.leadIn(event);
      const last = this.frame.value as Frame;
      // Faces keep their look while the next player rolls.
      const upset = event.kind === "rolled" ? last.upset : this.upsetBy(event, next.update);
      this.show({
        ...next,
        log: [...last.log, event, ...outcome],
        pending,
        upset,
        undone: false,
        scene: last.scene?.kind === "placed" ? null : last.scene,
        flights: [],
      });
      if (this.tempo)
        yield* outcome.length ? this.pay(event, outcome) : this.hold(event, pending[0]);
    }
  }

  /** What is seen before the state changes, such as dice on their way. */
  private *leadIn(event: Event): Show {
    if (event.kind.startsWith("kicked")) {
      this.show({ scene: event, outcome: [] });
      yield 500 * this.tempo;
      sound("kick");
    }
    if (event.transfers.length) {
      const ms = FLIGHT_MS * this.routineTempo;
      this.show({ flights: diceFlights(event, ms) });
      yield ms;
      sound(event.transfers[0].face && event.kind === "placed" ? "slot" : "place");
    } else if (event.kind === "black") {
      sound("roll");
      this.show({ scene: event, outcome: [], black: event.numbers });
      yield 1100 * this.tempo;
    }
  }

  private *pay(event: Event, outcome: Event[]): Show {
    const paid = outcome.filter((part) => part.kind === "paid" && !isLost(part));
    const tie = outcome.some(({ kind }) => kind === "tied");
    const ms = (tie ? 2400 : paid.length ? 1800 : 900) * this.tempo;
    sound(tie ? "tie" : paid.length ? "cash" : "lost");
    this.show({ scene: event, outcome, flights: paid.flatMap((note) => noteFlight(note, ms)) });
    yield ms;
  }

  private *hold(event: Event, next?: Event): Show {
    const { upset } = this.frame.value as Frame;
    if (isLost(event)) {
      sound("lost");
      return yield this.scene(event, next?.kind === "unpaid" ? 400 : 800);
    }
    switch (event.kind) {
      case "placed":
        if (!upset) break;
        sound(upset.kind);
        return yield this.scene(event, this.brisk ? 1800 : 1200);
      case "round_over":
        return sound("round");
      case "rolled":
        sound("roll");
        return yield 750 * this.routineTempo;
      case "dealt":
        return yield 700 * this.tempo;
      case "payout":
        return yield this.scene(event, 550);
      case "tied":
        if (next?.kind === "tied") return;
        sound("tie");
        return yield this.scene(event, 1300);
      case "paid":
      case "award": {
        sound("cash");
        const flights = noteFlight(event, NOTE_MS * this.tempo);
        return yield this.scene(event, NOTE_MS + (event.tile ? 500 : 100), flights);
      }
      case "bonus":
        sound("cash");
        return yield this.scene(event, 1800);
      case "black":
      case "tile_set":
        return;
    }
    if (event.kind.startsWith("kicked")) return;
    if (isReveal(event)) yield this.scene(event, 1300);
    else if (event.tile && event.who !== null) {
      // The tile stays on show through the award that follows.
      const brief = event.transfers.length || (this.brisk && next?.tile === event.tile);
      yield this.scene(event, brief ? 600 : 1200);
    }
  }

  /** Gives the tray to an event, and says for how long. */
  private scene(event: Event, ms: number, flights: Flight[] = []): number {
    const { table } = (this.frame.value as Frame).update;
    this.show({ scene: event, outcome: [], flights });
    if (this.brisk) return ms * this.tempo * novelty(event);
    // Children are told what they see, and that takes longer.
    const spoken = hasChildren(table) && event.kind !== "payout";
    return (spoken ? Math.max(ms, SPEECH_MS) : ms) * this.tempo;
  }

  private get brisk(): boolean {
    return isBrisk((this.frame.value as Frame).update.table);
  }

  /** A page that has fallen behind hurries, but through its scenes only if a clock is running. */
  private get tempo(): number {
    return this.tempoWith(this.frame.value?.update.table.timer ? 2 : 12);
  }

  private get routineTempo(): number {
    return this.tempoWith(2);
  }

  private tempoWith(mostBehind: number): number {
    const table = this.frame.value?.update.table;
    if (!table || this.skipping || document.hidden) return 0;
    const behind = this.queue.filter(({ update }) => update.events.length).length;
    return tempoOf(table) * (behind > mostBehind ? 0.35 : 1);
  }

  private wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  private show(part: Partial<Frame>): void {
    const blank = { log: [], scene: null, pending: [], black: [], flights: [], busy: false };
    this.frame.value = { ...blank, ...this.frame.value, ...part } as Frame;
  }
}
