import { useState } from "preact/hooks";
import { MODULES, ModulePicture } from "../options/Modules";
import { Token } from "../pieces/Token";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import { Entry } from "./Entry";
import { PrintButton } from "./PrintButton";
import { moduleTitle, namesOf } from "./titles";

/** Boulevard's modules. The phantom is the base game's. */
export function ModuleFinder() {
  const [open, setOpen] = useState("");
  const items = [...MODULES.filter((name) => name !== "phantom"), "solo" as const].map((id) => ({
    id,
    title: moduleTitle(id),
    picture: (
      <span class="ref-picture">
        {id === "solo" ? <Token paint="orange" /> : <ModulePicture name={id} />}
      </span>
    ),
  }));
  const source = t("ref.modules.source");
  return (
    <div class="stack ref-finder">
      <div class="tile-grid">
        {items.map(({ id, picture }) => {
          const [english, own] = namesOf(`module.${id}`);
          return (
            <button
              key={id}
              type="button"
              class="tile-button"
              data-casino="2"
              onClick={() => setOpen(id)}
            >
              {picture}
              <span>
                <b lang="en">{english}</b>
                {own && ` ${own}`}
              </span>
            </button>
          );
        })}
      </div>
      <p class="small">{source}</p>
      <PrintButton title={t("book.modules")} notes={[source]} items={items} />
      {open && (
        <Dialog title={moduleTitle(open)} onClose={() => setOpen("")}>
          <Entry id={open} />
        </Dialog>
      )}
    </div>
  );
}
