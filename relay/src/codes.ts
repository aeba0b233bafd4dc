// Which room a typed code leads to. A link names its room, and needs none of this.
import { DurableObject } from "cloudflare:workers";
import type { Env } from "./common";
import { afterSpending, CODE_DAYS, isSpent, NEW_CODES, type Rate, WRONG_CODES } from "./limits";

const DAY_MS = 24 * 3600_000;

export class Codes extends DurableObject<Env> {
  private sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // Limits are stored too, since an idle object soon loses its memory.
    this.sql.exec(`
      CREATE TABLE IF NOT EXISTS entries (name TEXT PRIMARY KEY, room TEXT, until INTEGER);
      CREATE INDEX IF NOT EXISTS by_until ON entries (until);`);
  }

  /** The room, or the code of a refusal. */
  find(code: string, address: string): string {
    const guesses = `guesses ${address}`;
    if (isSpent(WRONG_CODES, this.get(guesses).until)) return "too_many_guesses";
    const { room } = this.get(code);
    if (!room) this.spend(WRONG_CODES, guesses);
    return room || "no_code";
  }

  /** The first room to name a code keeps it. Nobody is told, as that would answer a guess. */
  register(code: string, room: string, address: string): void {
    const [known, until] = [this.get(code), Date.now() + CODE_DAYS * DAY_MS];
    if (known.room === room && known.until > until - DAY_MS) return;
    const registered = `registered ${address}`;
    if (isSpent(NEW_CODES, this.get(registered).until)) return;
    this.spend(NEW_CODES, registered);
    if (!known.room || known.room === room) this.put(code, room, until);
  }

  private get(name: string): { room: string; until: number } {
    const query = "SELECT room, until FROM entries WHERE name = ? AND until > ?";
    const [entry] = this.sql.exec<{ room: string; until: number }>(query, name, Date.now());
    return entry ?? { room: "", until: 0 };
  }

  private put(name: string, room: string, until: number): void {
    this.sql.exec("DELETE FROM entries WHERE until <= ?", Date.now());
    this.sql.exec("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", name, room, until);
  }

  private spend(rate: Rate, name: string): void {
    this.put(name, "", afterSpending(rate, this.get(name).until));
  }
}
