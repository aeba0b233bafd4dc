import { textSize, theme } from "../state";
import { t } from "../words";
import { Select } from "./fields";
import { LanguagePicker } from "./LanguagePicker";

const THEMES = ["dark", "light", "system"] as const;

/** What each device chooses for itself. */
export function Preferences() {
  return (
    <>
      <div class="field">
        {t("settings.language")}
        <LanguagePicker />
      </div>
      <Select
        label={t("settings.theme")}
        value={theme.value}
        choices={THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)])}
        onChange={(chosen) => {
          theme.value = chosen;
        }}
      />
      <Select
        label={t("settings.text")}
        value={textSize.value}
        choices={[1, 1.5, 2].map((size) => [size, `${size * 100}%`])}
        onChange={(size) => {
          textSize.value = size;
        }}
      />
    </>
  );
}
