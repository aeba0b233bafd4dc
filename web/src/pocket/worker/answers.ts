// The last answers that the service gave, so that a page can open before Python has loaded.
import type { Answer } from "../messages";
import type { Store } from "./store";

type Ask = (route: string) => Promise<Answer>;

/** Each tap should find the worker idle, so answers are renewed only after a quiet moment. */
const QUIET_MS = 1500;

export class KeptAnswers {
  private timer?: ReturnType<typeof setTimeout>;

  /** `SITE.answers` has each route that is kept, with its answer for an empty store. */
  constructor(
    private store: Store,
    private ask: Ask,
  ) {}

  /** A kept answer if nothing has been stored since; otherwise the service's, which is kept. */
  async answer(route: string): Promise<Answer> {
    // With no storage there are no games to list, but the rules still open.
    const [revision, kept] = await this.store.keptAnswer(route).catch(() => [0] as const);
    if (!revision) return { status: 200, text: SITE.answers[route] };
    const version = SITE.python.game.path;
    if (kept?.revision === revision && kept.version === version)
      return { status: 200, text: kept.text };
    const { status, text } = await this.ask(route);
    if (status === 200)
      await this.store.keepAnswer(route, { revision, version, text }).catch(() => {});
    return { status, text };
  }

  /** The others can be long, so they wait for `all`, as when a table is left. */
  renewSoon(all: boolean): void {
    clearTimeout(this.timer);
    const routes = all ? Object.keys(SITE.answers) : ["POST hello"];
    this.timer = setTimeout(async () => {
      for (const route of routes) await this.answer(route).catch(() => {});
    }, QUIET_MS);
  }
}
