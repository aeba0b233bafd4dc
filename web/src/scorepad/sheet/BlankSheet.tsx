import { useState } from "preact/hooks";
import { Token } from "../../pieces/Token";
import { Switch, upTo } from "../../ui/fields";
import { Scroller } from "../../ui/Scroller";
import { plain, say, t } from "../../words";
import { draftedHead, setupDraft } from "../home/setupDraft";
import { emptyGame } from "../log";
import { CasinoSign, Glyph, Top } from "../parts";
import { boxOf } from "../rules/boxes";
import { rowKey, rowsOf } from "./places";
import { rowName } from "./Sheet";

/** The sheet of the edition that is chosen, for a table with a pencil and no phone. */
export function BlankSheet() {
  const [withNames, setWithNames] = useState(setupDraft().players.some((player) => player.name));
  const head = draftedHead();
  const game = emptyGame(head);
  const seats = [
    ...Array(Math.max(head.players.length, withNames ? 2 : boxOf(head.edition).most)).keys(),
  ];
  const line = (name: string, sign?: number | null, key = name) => (
    <tr key={key} class={sign === undefined ? "pad-sum" : undefined}>
      <th scope="row">
        {sign && <CasinoSign casino={sign} />}
        {name}
      </th>
      {seats.map((seat) => (
        <td key={seat} />
      ))}
    </tr>
  );
  return (
    <main class="page pad-blank">
      <Top title={t("pad.blank")}>
        <button type="button" class="primary" onClick={() => print()}>
          <Glyph name="print" />
          {t("pad.blank.print")}
        </button>
      </Top>
      <Switch label={t("pad.blank.names")} on={withNames} onChange={setWithNames} />
      <Scroller label={t("pad.sheet")}>
        <div
          class="pad-paper"
          style={{
            "--players": seats.length,
            "--rows": Math.min(head.rounds, 4) * (rowsOf(game, 1).length + 1) + 2,
          }}
        >
          <div class="spread">
            <h2>{`${t("title")} · ${say(`edition.${head.edition}`)}`}</h2>
            <p>{t("pad.blank.date")}</p>
          </div>
          <table>
            <thead>
              <tr>
                <th scope="col">{t("setup.players")}</th>
                {seats.map((seat) => {
                  const player = withNames && head.players[seat];
                  return (
                    <th key={seat} scope="col">
                      {player && <Token paint={player.paint} />}
                      <bdi class={player ? undefined : "unseen"}>
                        {player ? plain(player.name) : t("player.numbered", { number: seat + 1 })}
                      </bdi>
                    </th>
                  );
                })}
              </tr>
            </thead>
            {upTo(head.rounds).map((round) => (
              <tbody key={round}>
                {rowsOf(game, round).map((row) => line(rowName(row), row.casino, rowKey(row)))}
                {line(t("pad.blank.round", { round }))}
              </tbody>
            ))}
            <tbody>
              {rowsOf(game, null).map((row) => line(rowName(row), null))}
              {line(t("ending.total"))}
            </tbody>
          </table>
          <p>{t(`ending.tie.${head.tie_break}`)}</p>
        </div>
      </Scroller>
    </main>
  );
}
