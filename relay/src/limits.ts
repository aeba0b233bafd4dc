// How much one device may ask of the relay. docs/relay.md states these.

/** In characters. A host's answer can be a whole review. */
export const LONGEST_MESSAGE = { host: 4 * 2 ** 20, guest: 64 * 2 ** 10 };
export const GUESTS_PER_ROOM = 48;
/** A family, or a café, shares one address. */
export const GUESTS_PER_ADDRESS = 16;
/** A full room lets go of a guest who has been silent for so long. */
export const SILENCE_MS = 60_000;
/** Since its host last connected. */
export const ROOM_HOURS = 12;
/** Longer than an idle table keeps its code, so that no other room can take that over. */
export const CODE_DAYS = 9;

/** `burst` at once, and then one more every `ms`. */
export interface Rate {
  burst: number;
  ms: number;
}

export const MESSAGES = { host: { burst: 4000, ms: 1 }, guest: { burst: 200, ms: 50 } };
export const WRONG_CODES: Rate = { burst: 20, ms: 30_000 };
export const NEW_CODES: Rate = { burst: 50, ms: 30_000 };

/** A client's allowance is kept as the time at which it is whole again. */
export const isSpent = (rate: Rate, wholeAt: number): boolean =>
  wholeAt - Date.now() > (rate.burst - 1) * rate.ms;

export const afterSpending = (rate: Rate, wholeAt: number): number =>
  Math.max(wholeAt, Date.now()) + rate.ms;
