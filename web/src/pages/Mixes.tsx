import { useState } from "preact/hooks";
import { api } from "../api";
import type { Home, SavedMix } from "../protocol";
import { complain, home as homeStore } from "../state";
import { Icon, IconButton } from "../ui/Icon";
import { plain, say, t } from "../words";
import type { Rules } from "./HouseRules";

interface Props {
  home: Home;
  edition: string;
  options: Rules;
  onChoose: (mix: SavedMix) => void;
}

const spelt = (rules: Rules) => JSON.stringify(Object.entries(rules).sort());

/** The household's saved mixes of rules, and a way to add the one that is set up. */
export function Mixes({ home, edition, options, onChoose }: Props) {
  const [name, setName] = useState("");
  const isChosen = (mix: SavedMix) =>
    mix.edition === edition && spelt(mix.options) === spelt(options);
  const isNew = Object.keys(options).length > 0 && !home.mixes.some(isChosen);
  const keep = (mixes: SavedMix[]) => homeStore.set({ ...home, mixes });
  if (!isNew && !home.mixes.length) return null;
  return (
    <section class="card stack mixes">
      <h3>{t("mix.title")}</h3>
      {home.mixes.map((mix) => (
        <div key={mix.name} class="copy">
          <button
            type="button"
            class="mix"
            aria-pressed={isChosen(mix)}
            onClick={() => onChoose(mix)}
          >
            <bdi>{plain(mix.name)}</bdi>
            <span class="small">{say(`edition.${mix.edition}`)}</span>
          </button>
          <IconButton
            icon="bin"
            label={t("mix.delete", { name: mix.name })}
            onClick={() => api.forgetMix(mix.name).then(keep, complain)}
          />
        </div>
      ))}
      {isNew && (
        <form
          class="copy"
          onSubmit={(event) => {
            event.preventDefault();
            api
              .saveMix({ name, edition, options })
              .then(keep)
              .then(() => setName(""), complain);
          }}
        >
          <input
            aria-label={t("mix.name")}
            placeholder={t("mix.name")}
            value={name}
            maxLength={40}
            required
            pattern=".*\S.*"
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit">
            <Icon name="save" />
            {t(home.mixes.some((mix) => mix.name === name.trim()) ? "mix.replace" : "mix.save")}
          </button>
        </form>
      )}
    </section>
  );
}
