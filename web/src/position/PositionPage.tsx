import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TheChoice } from "../board/choosing";
import { type TableContext, TheTable } from "../board/context";
import { Choices } from "../hints/Choices";
import { describeReasons } from "../hints/describe";
import { api } from "../net/api";
import type { Draft, DraftSheet, EditionCard, Hint, Home } from "../protocol";
import { go, notice, showError, speed } from "../state";
import { Copy } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { Select, upTo } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { PageTop } from "../ui/PageTop";
import { say, t } from "../words";
import { CasinoEditor } from "./CasinoEditor";
import { canUndo, change, draft, newDraft, seatsOf, undo, upgradeDraft, useSheet } from "./draft";
import { draftIn, linkTo } from "./links";
import { Players } from "./Players";
import { RollEditor } from "./RollEditor";

const spelt = (numbers: number[]) => numbers.map((n): [number, string] => [n, String(n)]);

async function openLink(link: string): Promise<void> {
  const linked = draftIn(link);
  if (!linked) throw new Error(t("position.link.broken"));
  await upgradeDraft();
  change((await api.draft(...linked)).draft);
}

export function PositionPage({ home, link }: { home: Home; link: string }) {
  const now = draft.value;
  const { sheet, fault, stale } = useSheet(now);
  const [answer, setAnswer] = useState<{ hint?: Hint; question: string }>();
  const [sharing, setSharing] = useState(false);
  useEffect(() => {
    if (link)
      openLink(link)
        .catch(showError)
        .then(() => go("ask", true));
  }, [link]);
  async function ask() {
    try {
      const { needs, position, draft: understood } = await api.draft(now);
      if (needs.length) return showError(describeReasons(needs.slice(0, 1), seatsOf(now)));
      const asked = { question: understood.question };
      notice.value = null;
      setAnswer(asked);
      const hint = await api.advice(position);
      setAnswer((open) => (open === asked ? { ...asked, hint } : open));
    } catch (error) {
      setAnswer(undefined);
      showError(error);
    }
  }
  async function playOn() {
    const { needs, position } = await api.draft(now);
    if (needs.length) return showError(describeReasons(needs.slice(0, 1), seatsOf(now)));
    const seats = seatsOf(now)
      .slice(0, now.players)
      .map(({ name, paint }) => ({ name, paint }));
    go(`table/${(await api.playPosition({ position, seats, speed: speed.value })).id}`);
  }
  function startOver() {
    const seats = now.seats.map(({ name, paint }) => ({ name, paint }));
    change({ ...newDraft(now.edition, now.players), options: now.options, seats });
    notice.value = { text: t("position.reset.done"), calm: true };
  }
  return (
    <main class="page position">
      <PageTop title={t("position.title")} />
      <p class="wide">{t("position.about")}</p>
      {sheet && !link && (
        <AtTheTable sheet={sheet}>
          <Game editions={home.editions} sheet={sheet} />
          {!stale && (
            <>
              <Players sheet={sheet} />
              <div class="spots wide">
                {sheet.casinos.map(({ name }, n) => (
                  <CasinoEditor key={name} casino={n + 1} sheet={sheet} />
                ))}
              </div>
              <RollEditor hand={sheet.hand} />
            </>
          )}
        </AtTheTable>
      )}
      <div class="buttons wide">
        <button type="button" onClick={() => playOn().catch(showError)}>
          {t("review.play_on")}
        </button>
        <button type="button" onClick={() => setSharing(true)}>
          {t("position.link")}
        </button>
        <button type="button" onClick={startOver}>
          {t("position.reset")}
        </button>
      </div>
      <div class="buttons page-foot">
        {fault && (
          <div role="alert">
            <p class="problem">{fault}</p>
          </div>
        )}
        <IconButton
          kind="undo-change"
          icon="undo"
          label={t("position.undo")}
          disabled={!canUndo.value}
          onClick={undo}
        />
        <button type="button" class="primary large" onClick={ask}>
          {t("position.go")}
        </button>
      </div>
      {sharing && (
        <Dialog title={t("position.link")} onClose={() => setSharing(false)}>
          <Copy text={linkTo(now)} label={t("position.link")} />
        </Dialog>
      )}
      {answer && <Answer {...answer} onClose={() => setAnswer(undefined)} />}
    </main>
  );
}

/** As much of a table as its pieces and the tiles' faces look at. */
function AtTheTable({ sheet, children }: { sheet: DraftSheet; children: ComponentChildren }) {
  const board = { casinos: sheet.casinos, tiles: sheet.tiles.map((tile) => tile.tile), black: [] };
  const seats = seatsOf({
    ...draft.value,
    players: Math.max(draft.value.players, sheet.draft.players),
  });
  const context = { table: { seats, board }, you: { seats: [] } } as unknown as TableContext;
  return (
    <TheTable.Provider value={context}>
      <TheChoice.Provider value={{} as never}>{children}</TheChoice.Provider>
    </TheTable.Provider>
  );
}

function Game({ editions, sheet }: { editions: EditionCard[]; sheet: DraftSheet }) {
  const now = draft.value;
  const seats = seatsOf(now).slice(0, now.players);
  const { dice: _, ...options } = now.options;
  const mover = now.mover % now.players;
  const questionText = (question: string) => {
    const [tile, part] = question.split(".");
    const move =
      question === "place"
        ? t("position.question.place")
        : say(`ask.${question}`, { who: seats[mover].name });
    return part ? t("review.at_tile", { tile, move }) : move;
  };
  // What a replay brought along, such as cards, belongs to its own rules and players.
  const anew: Partial<Draft> = { rest: {}, turn: null };
  return (
    <div class="card">
      <Select
        label={t("setup.edition")}
        value={now.edition}
        choices={editions
          .filter((edition) => edition.most > 1 || edition.name === now.edition)
          .map(({ name }) => [name, say(`edition.${name}`)])}
        onChange={(edition) => {
          const most = editions.find((card) => card.name === edition)?.most ?? 2;
          change({
            ...anew,
            edition,
            options: {},
            players: Math.max(2, Math.min(now.players, most)),
          });
        }}
      />
      <Select
        label={t("position.players")}
        value={now.players}
        choices={spelt(upTo(sheet.most_players).filter((n) => n > 1 || n === now.players))}
        onChange={(players) => change({ ...anew, players, options })}
      />
      <Select
        label={t("position.round")}
        value={Math.min(now.round, sheet.rounds)}
        choices={spelt(upTo(sheet.rounds))}
        onChange={(round) => change({ round })}
      />
      <Select
        label={t("position.mover")}
        value={mover}
        choices={seats.map(({ name }, seat) => [seat, name])}
        onChange={(mover) => change({ mover, turn: null })}
      />
      {sheet.questions.length > 1 && (
        <Select
          label={t("position.question")}
          value={sheet.questions.includes(now.question) ? now.question : "place"}
          choices={sheet.questions.map((asked) => [asked, questionText(asked)])}
          onChange={(question) => change({ question, turn: null })}
        />
      )}
    </div>
  );
}

function Answer({
  hint,
  question,
  onClose,
}: {
  hint?: Hint;
  question: string;
  onClose: () => void;
}) {
  const [anyway, setAnyway] = useState(false);
  const seats = seatsOf(draft.value);
  const doubts = hint?.doubts.map((doubt) => describeReasons([doubt], seats)) ?? [];
  const doubtful = doubts.length > 0 && !anyway;
  return (
    <Dialog title={t(doubtful ? "hint.doubts" : "hint.title")} onClose={onClose}>
      <div role="status">
        {!hint && <p>{t("hint.thinking")}</p>}
        {doubts.length > 0 && <p class="problem">{doubts.slice(0, anyway ? 1 : 4).join(" ")}</p>}
      </div>
      {doubtful && (
        <div class="buttons">
          <button type="button" onClick={() => setAnyway(true)}>
            {t("hint.doubts.anyway")}
          </button>
          <button type="button" class="primary" onClick={onClose}>
            {t("hint.doubts.mend")}
          </button>
        </div>
      )}
      {hint && !doubtful && <Choices hint={hint} question={question} seats={seats} />}
    </Dialog>
  );
}
