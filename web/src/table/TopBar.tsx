import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { sayAloud, voice } from "../audio/speech";
import { useGame } from "../board/context";
import { RulesDialog, SettingsDialog } from "../board/Settings";
import { canInvite, whyCutOff } from "../invite/reach";
import { PeopleDialog } from "../people/People";
import { Tally } from "../people/Tally";
import { go, muted } from "../state";
import { Confirm } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { say, t } from "../words";
import { UndoButton } from "./Undo";

const DIALOGS = {
  people: PeopleDialog,
  rules: RulesDialog,
  settings: SettingsDialog,
};

const toldOfNoVoice = signal(false);

export function TopBar() {
  const { table, board, you, screen, guide, kids } = useGame();
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const [leaving, setLeaving] = useState(false);
  const leave = () => go(back?.[0] ?? "");
  const askFirst = () => {
    setLeaving(true);
    sayAloud(t("speak.stay"));
  };
  const silent = muted.value;
  const back = screen ? [`table/${table.id}`, t("people.tv.leave")] : guide?.back;
  const Open = open && DIALOGS[open];
  const hint =
    (table.seats.some((seat) => !seat.present) && whyCutOff()) ||
    (table.shared && !you.seats.length && !you.host && "people.onlooker");
  return (
    <header class="top-bar">
      <IconButton
        icon={guide?.closes ? "close" : back ? "back" : "home"}
        label={back?.[1] ?? t("home")}
        onClick={kids ? askFirst : leave}
      />
      <h1>
        <span class="edition-name">{say(`edition.${table.edition}`)}</span>
        <span>
          {guide
            ? guide.title
            : board.options.solo && board.options.rounds === 1
              ? t("solo.level", { number: board.options.level })
              : t("top.round", { round: board.round, rounds: board.options.rounds })}
        </span>
      </h1>
      {screen && (
        <div class="tv-notes">
          {!table.ending && <Tally brief />}
          {table.code && <p class="tv-code">{t("invite.code", { code: table.code })}</p>}
        </div>
      )}
      {!screen && !guide && <UndoButton />}
      <IconButton icon="book" label={t("rules.title")} onClick={() => setOpen("rules")} />
      {!screen && !guide && (canInvite || table.shared) && (
        <IconButton icon="people" label={t("people.title")} onClick={() => setOpen("people")} />
      )}
      <IconButton
        icon={silent ? "muted" : "sound"}
        label={t(silent ? "sound.on" : "sound.off")}
        onClick={() => {
          muted.value = !silent;
        }}
      />
      {!guide && (
        <IconButton icon="menu" label={t("settings.title")} onClick={() => setOpen("settings")} />
      )}
      {hint && !screen && !table.ending && (
        <button type="button" class="banner" onClick={() => setOpen("people")}>
          {t(hint)}
        </button>
      )}
      {kids && !voice.value && !toldOfNoVoice.value && (
        <button
          type="button"
          class="banner"
          onClick={() => {
            toldOfNoVoice.value = true;
          }}
        >
          {t("children.no_voice.brief")}
          <Icon name="close" />
        </button>
      )}
      {leaving && (
        <Confirm
          title={t("children.leave")}
          text={t("children.leave.text")}
          yes={t("children.stay")}
          no={t("people.leave.yes")}
          harmless={true}
          onAnswer={(stay) => (stay ? setLeaving(false) : leave())}
        />
      )}
      {Open && <Open onClose={() => setOpen(undefined)} />}
    </header>
  );
}
