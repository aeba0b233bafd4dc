// Joining a household or a table, by a link or a code.
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { Refusal, request } from "../net/http";
import { TYPED_KEY } from "../people/Household";
import { onSite, relayUrl } from "../pocket/site";
import type { Belongings } from "../protocol";
import { linkInto } from "../relay/rooms";
import { go, home } from "../state";
import { Confirm } from "../ui/Dialog";
import { ErrorPage } from "../ui/ErrorPage";
import { PageTop } from "../ui/PageTop";
import { t } from "../words";

function whatMoves({ stays, ...counts }: Required<Belongings>): string[] {
  const kinds = (["games", "sheets", "people", "presets", "results"] as const).filter(
    (kind) => counts[kind],
  );
  if (!kinds.length) return [t(stays ? "household.moving.stays" : "household.moving.nothing")];
  return [
    t("household.moving"),
    ...kinds.map((kind) => `• ${t(`household.moving.${kind}`, { count: counts[kind] })}`),
  ];
}

export function JoinHousehold({ doorKey }: { doorKey: string }) {
  const [refusal, setRefusal] = useState<Refusal>();
  const enter = (confirmed: boolean) =>
    api.hello(doorKey, confirmed).then((answer) => {
      home.value = answer;
      go("", true);
    }, setRefusal);
  useEffect(() => void enter(false), []);
  if (refusal?.code !== "confirm_household")
    return refusal ? <ErrorPage why={refusal.message} /> : null;
  return (
    <Confirm
      title={t("household.join")}
      text={[refusal.message, ...whatMoves(refusal.facts as Required<Belongings>)].join("\n")}
      yes={t("join.go")}
      onAnswer={(yes) => (yes ? enter(true) : go("", true))}
    />
  );
}

/** Only the relay knows whose phone has a typed code. */
async function roomOf(code: string): Promise<string> {
  if (!relayUrl) throw new Refusal({ code: "needs_relay" });
  if (!/^[A-Z]{6}$/.test(code)) throw new Refusal({ code: "no_code" });
  // With no headers, the browser need not ask the relay first.
  const plainly = (url: string, { signal }: RequestInit) => fetch(url, { signal });
  const url = `${relayUrl}/codes/${code}`;
  const { room } = await request<{ room: string }>("GET", url, undefined, undefined, plainly).catch(
    (error) => {
      throw error.code === "unreachable" ? new Refusal({ code: "relay_unreachable" }) : error;
    },
  );
  return room;
}

export function JoinTable({ code }: { code: string }) {
  const [typed, setTyped] = useState(code);
  const [problem, setProblem] = useState("");
  async function enter() {
    const letters = typed.replace(/\W/g, "").toUpperCase();
    if (onSite && letters !== code)
      return location.assign(linkInto(await roomOf(letters), `join/${letters}`));
    // A longer code is a household's, which brings a player's seats to this device.
    if (letters.length === TYPED_KEY) return go(`key/${letters}`, true);
    go(`table/${(await api.join(typed)).id}`, true);
  }
  const join = () => enter().catch((error) => setProblem(error.message));
  useEffect(() => void (code && join()), []);
  return (
    <main class="page narrow">
      <PageTop title={t("start.join")} />
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          join();
        }}
      >
        <label for="code">{t("join.code")}</label>
        <input
          id="code"
          class="code"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          maxLength={12}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          required
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="primary large">
          {t("join.go")}
        </button>
      </form>
    </main>
  );
}
