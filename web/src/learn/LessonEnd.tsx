import { useEffect } from "preact/hooks";
import { sound } from "../audio/sound";
import { useGame } from "../board/context";
import { Player } from "../board/Player";
import { go } from "../state";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";

interface Props {
  name: string;
  back: string;
  /** Given for a tile's practice, which can go another way next time. */
  onAgain?: () => void;
}

export function LessonEnd({ name, back, onAgain }: Props) {
  const { board } = useGame();
  useEffect(() => sound("win"), []);
  const sum = board.money[0];
  const basics = name === "basics";
  return (
    <Dialog
      title={onAgain ? t("practice.done", { tile: name }) : t("lesson.won", { sum })}
      onClose={() => go(back)}
    >
      <div class="lesson-hero">
        <Player colour={0} mood="proud" />
      </div>
      {!onAgain && <p>{t(basics ? "lesson.end" : "lesson.royale.end")}</p>}
      <div class="buttons">
        {onAgain ? (
          <>
            <button type="button" onClick={onAgain}>
              {t("practice.again")}
            </button>
            <a class="button primary" href={`#/${back}`}>
              {t("done")}
            </a>
          </>
        ) : (
          <>
            <a class="button" href={basics ? "#/learn/royale" : "#/rules/royale/tiles"}>
              {t(basics ? "lesson.royale.title" : "practice.tiles")}
            </a>
            <a class="button primary" href="#/new">
              {t("start.new")}
            </a>
          </>
        )}
      </div>
    </Dialog>
  );
}
