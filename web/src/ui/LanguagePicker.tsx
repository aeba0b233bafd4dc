import { showError } from "../state";
import { language, languages, loadLanguage, t } from "../words";

/** Each language is named in itself, so that its speakers can find it. */
export function LanguagePicker() {
  return (
    <fieldset class="languages" aria-label={t("settings.language")}>
      {Object.entries(languages).map(([code, name]) => (
        <button
          key={code}
          type="button"
          class="quiet"
          lang={code}
          aria-pressed={code === language.value}
          onClick={() => loadLanguage(code).catch(() => showError(t("error.unreachable")))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
