// Adds the scorepad's words to the app's, from the next `loadLanguage` on.
import { english, languages } from "all-words";
import * as own from "scorepad-words";

Object.assign(english, own.english);
for (const [code, language] of Object.entries(languages)) {
  const { load } = language;
  language.load = async () =>
    Object.assign({}, ...(await Promise.all([load(), own.languages[code].load()])));
}
