import { useEffect, useRef, useState } from "preact/hooks";
import { Skyline } from "../../pieces/Skyline";
import { Token } from "../../pieces/Token";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { saveFile } from "../../ui/saveFile";
import { t } from "../../words";
import type { Game } from "../log";
import { Glyph } from "../parts";
import { drawCard } from "../result/card";
import { csvOf, jsonOf, localTime, MOST_XLSX_ENTRIES, xlsxOf } from "./writing";

const FORMATS = [
  { ending: "csv", type: "text/csv;charset=utf-8", write: csvOf },
  {
    ending: "xlsx",
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    write: xlsxOf,
  },
  { ending: "json", type: "application/json", write: jsonOf },
];

function fileOf({ head }: Game, content: BlobPart, ending: string, type: string): File {
  const local = localTime(head.played);
  const name = `vegas-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.${ending}`;
  return new File([content], name, { type });
}

export const Exports = ({ id, game }: { id: string; game: Game }) => (
  <div class="buttons pad-exports">
    {FORMATS.map(({ ending, type, write }) => (
      <button
        key={ending}
        type="button"
        onClick={async () => saveFile(fileOf(game, await write(game, id), ending, type))}
        disabled={ending === "xlsx" && game.entries.length > MOST_XLSX_ENTRIES}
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
  }, [JSON.stringify(game)]);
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
            <button type="button" onClick={() => saveFile(card.file)}>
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
