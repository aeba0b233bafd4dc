import { useEffect, useRef, useState } from "preact/hooks";
import { Skyline } from "../../pieces/Skyline";
import { Token } from "../../pieces/Token";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { drawCard } from "../files/card";
import { csvOf, jsonOf, SHEET_TYPE, xlsxOf } from "../files/writing";
import type { Game } from "../log";
import { Glyph } from "./parts";

const FORMATS = [
  { ending: "csv", type: "text/csv;charset=utf-8", write: csvOf },
  { ending: "xlsx", type: `${SHEET_TYPE}.sheet`, write: xlsxOf },
  { ending: "json", type: "application/json", write: jsonOf },
];

function fileOf({ head }: Game, content: BlobPart, ending: string, type: string): File {
  const when = new Date(head.played * 1000);
  const local = new Date(when.getTime() - when.getTimezoneOffset() * 60_000).toISOString();
  const name = `vegas-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.${ending}`;
  return new File([content], name, { type });
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const Exports = ({ game }: { game: Game }) => (
  <div class="buttons pad-exports">
    {FORMATS.map(({ ending, type, write }) => (
      <button
        key={ending}
        type="button"
        onClick={() => download(fileOf(game, write(game).slice(), ending, type))}
      >
        <Icon name="save" />
        {ending.toUpperCase()}
      </button>
    ))}
  </div>
);

export function ResultCard({
  game,
  words,
  onClose,
}: {
  game: Game;
  words: string;
  onClose: () => void;
}) {
  const art = useRef<HTMLDivElement>(null);
  const [card, setCard] = useState<{ file: File; url: string }>();
  useEffect(() => {
    let url = "";
    drawCard(game, art.current as Element).then((blob) => {
      url = URL.createObjectURL(blob);
      setCard({ file: fileOf(game, blob, "png", "image/png"), url });
    });
    return () => URL.revokeObjectURL(url);
  }, [game]);
  const shared = card && { files: [card.file] };
  return (
    <Dialog title={t("pad.card")} onClose={onClose}>
      <div class="unseen" ref={art}>
        <Skyline />
        {game.head.players.map(({ paint }, seat) => (
          <Token key={seat} paint={paint} />
        ))}
      </div>
      {card && (
        <>
          <img class="pad-card" src={card.url} alt={words} />
          <div class="buttons">
            <button type="button" onClick={() => download(card.file)}>
              <Icon name="save" />
              {t("pad.card.save")}
            </button>
            {navigator.canShare?.(shared) && (
              <button
                type="button"
                class="primary"
                onClick={() => navigator.share(shared).catch(() => {})}
              >
                <Glyph name="open" />
                {t("pad.card.share")}
              </button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
