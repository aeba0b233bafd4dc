import { useEffect, useState } from "preact/hooks";
import { useTable } from "../board/context";
import { describePile, houseRules, type Rules } from "../options/HouseRules";
import type { Home } from "../protocol";
import { Rulebook } from "../reference/Rulebook";
import { RulesEditor } from "../setup/RulesEditor";
import { home as knownHome } from "../state";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { firstKnown, money, say, t } from "../words";

function describeRule(name: string, value: unknown): string {
  const key = firstKnown(`module.${name}`, `rule.${name}`, "");
  const label = name === "dice" ? t("lobby.dice") : key ? say(key) : name;
  if (firstKnown(`rule.${name}.${value}`, "")) return `${label}: ${say(`rule.${name}.${value}`)}`;
  if (typeof value === "boolean") return value ? label : t("lobby.without", { rule: label });
  if (name === "pile") return `${label}: ${describePile(value)}`;
  if (Array.isArray(value)) return `${label}: ${value.join(", ")}`;
  return `${label}: ${["minimum", "rainbow_worth"].includes(name) ? money(Number(value)) : value}`;
}

/** What will be played. Everyone sees it, and the host can change it. */
export function LobbyRules() {
  const { table, you, screen } = useTable();
  const [open, setOpen] = useState<"book" | "editor">();
  const asked = table.changing && you.host;
  useEffect(() => setOpen(asked ? "editor" : undefined), [asked]);
  const home = knownHome.value as Home;
  const card = home.editions.find((edition) => edition.name === table.edition);
  const options = {
    ...card?.defaults,
    ...(table.seats.length === 2 && card?.for_two),
    ...table.options,
  };
  const changed = Object.entries(table.options).map(([name, value]) => describeRule(name, value));
  const edition = say(`edition.${table.edition}`);
  const close = () => setOpen(undefined);
  return (
    <div class="card stack lobby-rules">
      <h2>{edition}</h2>
      <p>{changed.join(" · ") || t("lobby.usual_rules")}</p>
      {!screen && (
        <div class="buttons left">
          <button type="button" onClick={() => setOpen("book")}>
            <Icon name="book" />
            {t("lobby.read_rules")}
          </button>
          {you.host && (
            <button type="button" onClick={() => setOpen("editor")}>
              {t("ending.change")}
            </button>
          )}
        </div>
      )}
      {open === "book" && (
        <Dialog title={t("rules.of", { edition })} onClose={close}>
          <Rulebook
            heading="h3"
            options={options}
            tiles={Array.isArray(options.tiles) ? options.tiles : options.tiles ? home.tiles : []}
          />
        </Dialog>
      )}
      {open === "editor" && you.host && <ChangeGame home={home} onClose={close} />}
    </div>
  );
}

function ChangeGame({ home, onClose }: { home: Home; onClose: () => void }) {
  const { table, send } = useTable();
  const [draft, setDraft] = useState({ edition: table.edition, rules: table.options });
  const [sent, setSent] = useState<string>();
  const card = home.editions.find((edition) => edition.name === draft.edition) ?? home.editions[0];
  const now = JSON.stringify([table.edition, table.options]);
  // It stays open until the table has the new rules, so that a refusal loses nothing.
  useEffect(() => {
    if (sent === now && !table.changing) onClose();
  }, [sent, now, table.changing]);
  function choose(edition: string, options: Rules) {
    if (send({ type: "rules", edition, options })) setSent(JSON.stringify([edition, options]));
  }
  function cancel() {
    // The others are told that the host is choosing, until the host has.
    if (table.changing) choose(table.edition, table.options);
    onClose();
  }
  return (
    <Dialog title={t("ending.change")} onClose={cancel}>
      <RulesEditor
        home={home}
        seats={table.seats}
        {...draft}
        onChange={(edition, rules) => setDraft({ edition, rules })}
      />
      <button
        type="button"
        class="primary large"
        onClick={() => choose(draft.edition, houseRules(card, table.seats.length, draft.rules))}
      >
        {t("lobby.use_rules")}
      </button>
    </Dialog>
  );
}
