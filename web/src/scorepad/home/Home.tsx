import { service } from "../../household/host";
import { Die } from "../../pieces/Die";
import { Chip, Note } from "../../pieces/Note";
import type { LogPlayer } from "../../protocol";
import { go } from "../../state";
import { Icon } from "../../ui/Icon";
import { Preferences } from "../../ui/Preferences";
import { UNIT } from "../../unit";
import { day, say, t } from "../../words";
import { OnlyCopy } from "../files/BackUp";
import { Import } from "../files/Import";
import { firstHead } from "../log";
import { Glyph, Named, Top } from "../parts";
import { BOXES, boxOf, CHILDREN } from "../rules/boxes";
import { gameIn, lastWritten, logs, start, withPeople } from "../storage/localLogs";
import { Players, playerFor } from "./Players";
import { Rules } from "./Rules";
import { changeDraft, draftedHead, nameTwice, setupDraft, withPerson } from "./setupDraft";

const UNFINISHED_SHOWN = 2;

export function Home() {
  const head = setupDraft();
  const { most } = boxOf(head.edition);
  const solo = head.edition === "solo";
  const players = solo ? head.players.slice(0, 1) : head.players;
  const twice = nameTwice(players);
  const ready = !twice && players.length >= Math.min(2, most) && players.length <= most;
  const seat = (all: LogPlayer[]) =>
    changeDraft({ players: solo ? [...all, ...head.players.slice(1)] : all });
  const edit = (place: number, part: Partial<LogPlayer>) =>
    changeDraft({
      players: setupDraft().players.map((player, n) =>
        n === place ? { ...player, ...part } : player,
      ),
    });
  function begin() {
    seat(players.map(withPerson));
    go(`log/${start(firstHead(draftedHead()))}`);
  }
  return (
    <main class="page set-up pad-home">
      <Top title={t("pad.title")} back={service ? { label: t("home"), href: service } : null}>
        <a class="button" href="#/history">
          <Glyph name="chart" />
          {t("pad.history")}
        </a>
      </Top>
      <OnlyCopy />
      <Unfinished />
      <a
        class="button pad-wide pad-find"
        href={head.edition === "boulevard" ? "#/modules" : "#/tiles"}
      >
        <Icon name="book" />
        {t(head.edition === "boulevard" ? "ref.modules" : "ref.tiles")}
      </a>
      <Editions chosen={head.edition} />
      <section class="stack pad-seats">
        <h2>{t("setup.players")}</h2>
        <Players
          {...{ players, most }}
          canLeave={() => !solo}
          onPick={(person) => {
            // Picking people is instead of the colours that wait for names.
            const others = solo ? [] : players.filter((player) => player.name.trim());
            const extra_dice = head.children && person.child ? CHILDREN.extraDice : 0;
            seat([...others, { ...playerFor(person, others), extra_dice }]);
          }}
          onAdd={(player) => seat([...players, player])}
          onTyping={(place, name) => edit(place, { name, person: "" })}
          onRepaint={(place, paint) => edit(place, { paint })}
          onRemove={(place) => seat(players.filter((_, n) => n !== place))}
        />
        <div role="alert">
          {twice && <p class="problem">{t("pad.name_twice", { name: twice.trim() })}</p>}
        </div>
      </section>
      <div class="card pad-rules">
        <Rules
          head={head}
          onChange={changeDraft}
          onDice={(place, extra_dice) => edit(place, { extra_dice })}
        />
      </div>
      <div class="pad-more">
        <div class="buttons">
          <Import />
          <a class="button" href="#/blank">
            <Glyph name="print" />
            {t("pad.blank")}
          </a>
          {location.protocol !== "file:" && (
            <a class="button" href="vegas-scorepad.html" download>
              <Icon name="save" />
              {t("pad.single_file")}
            </a>
          )}
        </div>
        <div class="card pad-rules">
          <Preferences />
        </div>
        <p class="small">{t("start.notice")}</p>
      </div>
      <div class="buttons page-foot pad-foot">
        <a class="button large" href="#/referee">
          <Glyph name="scales" />
          {t("pad.referee")}
        </a>
        <button type="button" class="primary large" disabled={!ready} onClick={begin}>
          {t("setup.start")}
        </button>
      </div>
    </main>
  );
}

function Editions({ chosen }: { chosen: string }) {
  function choose(edition: string) {
    const most = setupDraft().children ? CHILDREN.rounds : Infinity;
    const rounds = Math.min(most, boxOf(edition).rounds);
    changeDraft({ edition, rounds, slot: false, bonus: false });
  }
  return (
    <section class="stack">
      <h2 id="edition">{t("setup.edition")}</h2>
      <div class="pad-editions" role="radiogroup" aria-labelledby="edition">
        {Object.entries(BOXES).map(([name, box]) => (
          <label key={name} class={`card edition ${name === chosen ? "chosen" : ""}`}>
            <input
              type="radio"
              name="edition"
              value={name}
              checked={name === chosen}
              onChange={() => choose(name)}
            />
            <span class="contents">
              <Note
                value={
                  name === "phantom" ? 50000 : name === "solo" ? 30000 : box.notes.length * UNIT
                }
              />
              {box.royale ? (
                <Chip />
              ) : (
                <Die
                  paint={name === "phantom" ? "white" : box.big ? "violet" : "orange"}
                  face={name === "solo" ? 1 : 5}
                />
              )}
            </span>
            <b>{say(`edition.${name}`)}</b>
          </label>
        ))}
      </div>
    </section>
  );
}

function Unfinished() {
  const games = logs
    .all()
    .flatMap((log) => {
      const game = gameIn(log);
      if (!game || game.head.finished) return [];
      return {
        id: log.id,
        head: (log.role === "own" ? withPeople(game) : game).head,
        at: lastWritten(log),
      };
    })
    .sort((a, b) => b.at - a.at);
  if (!games.length) return null;
  return (
    <section class="games pad-wide">
      <h2>{t("pad.go_on")}</h2>
      <ul>
        {games.slice(0, UNFINISHED_SHOWN).map(({ id, head }) => (
          <li key={id} class="card">
            <a href={`#/log/${id}`}>
              <span class="names">
                {head.players.map((player) => (
                  <Named key={player.name} {...player} />
                ))}
              </span>
              <span class="small">{`${say(`edition.${head.edition}`)} · ${day(head.played)}`}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
