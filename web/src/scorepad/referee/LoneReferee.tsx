import { PAINTS } from "../../pieces/Token";
import { stored } from "../../stored";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { say, t } from "../../words";
import { colourName } from "../describe";
import { type Count, emptyGame, SLOT } from "../log";
import { Top } from "../parts";
import { boxOf, newHead } from "../rules/boxes";
import { Referee } from "./Referee";

const TABLES = ["classic", "phantom", "royale", "royale-54", "boulevard", "slot"];

const cleared = (table: string) => {
  const casino = table === "slot" ? SLOT : 5;
  const count: Count = { kind: "dice", round: 1, casino, notes: [], dice: [] };
  return { table, count };
};
const dispute = stored("referee", cleared("classic"));

/** The referee with no log, to settle an argument. Players go by their colours. */
export function LoneReferee() {
  const { table, count } = dispute.value;
  const edition = table === "slot" ? "boulevard" : table;
  const players = PAINTS.slice(0, boxOf(edition).most).map((paint, seat) => {
    return { seat, name: colourName(paint), paint, bot: false };
  });
  const tableName = (name: string) => say(name === "slot" ? "casino.7" : `edition.${name}`);
  return (
    <main class="page pad-referee">
      <Top title={t("pad.referee")}>
        <Select
          bare
          label={t("setup.edition")}
          value={table}
          choices={TABLES.map((table) => [table, tableName(table)])}
          onChange={(name) => {
            dispute.value = cleared(name);
          }}
        />
      </Top>
      <Referee
        game={emptyGame(newHead(edition, players))}
        house={boxOf(edition).royale || edition === "boulevard"}
        count={count}
        onChange={(count) => {
          dispute.value = { table, count };
        }}
      >
        <button
          type="button"
          onClick={() => {
            dispute.value = cleared(table);
          }}
        >
          <Icon name="again" />
          {t("pad.referee.clear")}
        </button>
      </Referee>
    </main>
  );
}
