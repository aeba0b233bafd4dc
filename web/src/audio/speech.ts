import { computed, signal } from "@preact/signals";
import { muted } from "../state";
import { language } from "../words";

const voices = signal(window.speechSynthesis?.getVoices() ?? []);
window.speechSynthesis?.addEventListener("voiceschanged", () => {
  voices.value = speechSynthesis.getVoices();
});

/** Apple lists voices such as Bells and Grandpa first, and calls every voice the default. */
const NOVELTY = /^com\.apple\.(speech\.synthesis|eloquence)\./;

/** The device's own voice for the language, if it has one. Online ones would send names away. */
export const voice = computed(() => {
  const own = voices.value.filter(
    (voice) => voice.localService && voice.lang.startsWith(language.value),
  );
  const plain = own.filter((voice) => !NOVELTY.test(voice.voiceURI));
  return plain.find((voice) => voice.default) ?? plain[0] ?? own[0] ?? null;
});

// iOS drops all speech until some has been asked for inside a tap.
addEventListener("click", () => window.speechSynthesis?.speak(new SpeechSynthesisUtterance("")), {
  once: true,
  capture: true,
});

export function sayAloud(text: string): void {
  if (muted.value || !voice.value || document.hidden) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: voice.value, lang: voice.value.lang });
  // What is said must not fall behind the game.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
