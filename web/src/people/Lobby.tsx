import { useTable } from "../board/context";
import { ChildSwitches, Fairness, PaceSettings } from "../board/Settings";
import { botLabel, botSeat } from "../faces/seats";
import { Invite } from "../invite/Invite";
import { NotifyButton } from "../invite/Notify";
import { home } from "../state";
import { Select } from "../ui/fields";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";
import { LobbyRules } from "./LobbyRules";
import { LeaveButton, TvLink } from "./People";
import { Roster } from "./Roster";
import { Arrival, SitDown } from "./SitDown";
import { Tally } from "./Tally";

export function Lobby() {
  const { table, you, send, screen } = useTable();
  const room = !screen && table.seats.length < table.most_seats;
  const newcomer = !you.host && !you.seats.length && !screen;
  const bots = (home.value?.bots ?? []).map((bot): [string, string] => [bot, botLabel(bot)]);
  const invitation = (
    <div class="card stack">
      <h2>{t("invite.title")}</h2>
      {table.code && <Invite path={`join/${table.code}`} code={table.code} />}
    </div>
  );
  const taken = table.seats.filter((seat) => !seat.open).length;
  const free = Math.max(table.own_pace?.seats ?? 0, table.seats.length) - taken;
  // The code comes first only where others are waiting to scan it.
  const inviting = screen || (you.host && !table.tally.length);
  return (
    <main class={`page lobby ${screen ? "tv" : ""}`}>
      <PageTop title={t("lobby.title")} />
      <section class="stack">
        {newcomer && <Arrival room={room} />}
        {newcomer && <TvLink />}
        {inviting && invitation}
        {table.own_pace && !screen && (
          <div class="card stack">
            <h2>{t("own_pace.title")}</h2>
            <p>{t("own_pace.lobby", { count: free })}</p>
            {table.own_pace.days ? (
              <p>{t("own_pace.lobby.limit", { count: table.own_pace.days })}</p>
            ) : null}
            {!newcomer && <NotifyButton />}
          </div>
        )}
        {!screen && <LobbyRules />}
        {!inviting && <Tally />}
      </section>
      <section class="stack">
        {screen && <LobbyRules />}
        <div class="card stack">
          <h2>{t("setup.players")}</h2>
          <Roster />
          {room && you.host && (
            <Select
              bare
              label={t("setup.add_bot")}
              value=""
              choices={[["", t("lobby.add_bot")], ...bots]}
              onChange={(bot) => bot && send({ type: "sit", seat: botSeat(bot, table.seats) })}
            />
          )}
          {room && !newcomer && (
            <details>
              <summary>{t("lobby.another")}</summary>
              <SitDown another />
            </details>
          )}
        </div>
        {!screen && (inviting ? <Tally /> : invitation)}
        {you.host && (
          <div class="card">
            <PaceSettings />
            <ChildSwitches />
          </div>
        )}
        {!screen && !newcomer && <TvLink />}
        {!screen && !you.host && <LeaveButton />}
        <Fairness />
      </section>
      {screen && (
        <section class="stack tv-tally">
          <Tally />
        </section>
      )}
      <div class="buttons page-foot">
        {you.host ? (
          <button
            type="button"
            class="primary large"
            disabled={table.seats.length < Math.min(2, table.most_seats)}
            onClick={() => send({ type: "start" })}
          >
            {t("setup.start")}
          </button>
        ) : (
          <p role="status">
            {t(
              table.changing
                ? "lobby.changing"
                : table.own_pace
                  ? "own_pace.waiting"
                  : "lobby.waiting",
            )}
          </p>
        )}
      </div>
    </main>
  );
}
