// Korean particles, whose form follows the last sound of the word before them.
// `words/particles.py` is the same for Python.
const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;
const DIGITS = "영일이삼사오육칠팔구";
// A syllable that ends as a Latin name does. Other endings depend on the name: 잭, but 마크.
const LATIN: [RegExp, string][] = [
  [/(l|le)$/, "일"],
  [/(m|n|ng|ne)$/, "삼"],
  [/([aiouyrswxzfvh]|[^m]e)$/, "사"],
];

/** `pair` is the form after a consonant, then that after a vowel: `이/가`, `으로/로`. */
export function withParticle(word: string, pair: string): string {
  const [closed, open] = pair.split("/");
  const final = finalOf(word);
  if (final === null) return open === "로" ? `${word}(으)로` : `${word}${closed}(${open})`;
  return word + (!final || (final === RIEUL && open === "로") ? open : closed);
}

function finalOf(word: string): number | null {
  const letters = word
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+$/u, "");
  let last = letters.slice(-1);
  if (/\d/.test(last)) last = DIGITS[Number(last)];
  last = LATIN.find(([ending]) => ending.test(letters))?.[1] ?? last;
  return /[가-힣]/.test(last) ? (last.charCodeAt(0) - FIRST_SYLLABLE) % FINALS : null;
}
