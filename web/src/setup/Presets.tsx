import { useState } from "preact/hooks";
import { api } from "../net/api";
import type { Rules } from "../options/HouseRules";
import type { Home, Preset } from "../protocol";
import { home as homeStore, showError } from "../state";
import { Confirm } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { plain, say, t } from "../words";

interface Props {
  home: Home;
  edition: string;
  options: Rules;
  onChoose: (preset: Preset) => void;
}

const spelt = (rules: Rules) => JSON.stringify(Object.entries(rules).sort());

/** The household's saved presets of rules, and a way to add the one that is set up. */
export function Presets({ home, edition, options, onChoose }: Props) {
  const [name, setName] = useState("");
  const [doomed, setDoomed] = useState("");
  const isChosen = (preset: Preset) =>
    preset.edition === edition && spelt(preset.options) === spelt(options);
  const isNew = Object.keys(options).length > 0 && !home.presets.some(isChosen);
  const keep = (presets: Preset[]) => {
    homeStore.value = { ...home, presets };
  };
  if (!isNew && !home.presets.length) return null;
  return (
    <section class="card stack presets">
      <h3>{t("preset.title")}</h3>
      {home.presets.map((preset) => (
        <div key={preset.name} class="copy">
          <button
            type="button"
            class="preset"
            aria-pressed={isChosen(preset)}
            onClick={() => onChoose(preset)}
          >
            <bdi>{plain(preset.name)}</bdi>
            <span class="small">{say(`edition.${preset.edition}`)}</span>
          </button>
          <IconButton
            icon="bin"
            label={t("preset.delete", { name: preset.name })}
            onClick={() => setDoomed(preset.name)}
          />
        </div>
      ))}
      {doomed && (
        <Confirm
          title={t("preset.delete", { name: doomed })}
          text={t("preset.delete.text")}
          yes={t("start.delete.yes")}
          onAnswer={(yes) => {
            setDoomed("");
            if (yes) api.deletePreset(doomed).then(keep, showError);
          }}
        />
      )}
      {isNew && (
        <form
          class="copy"
          onSubmit={(event) => {
            event.preventDefault();
            api
              .savePreset({ name, edition, options })
              .then(keep)
              .then(() => setName(""), showError);
          }}
        >
          <input
            aria-label={t("preset.name")}
            placeholder={t("preset.name")}
            value={name}
            maxLength={40}
            required
            pattern=".*\S.*"
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit">
            <Icon name="save" />
            {t(
              home.presets.some((preset) => preset.name === name.trim())
                ? "preset.replace"
                : "preset.save",
            )}
          </button>
        </form>
      )}
    </section>
  );
}
