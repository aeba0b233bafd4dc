// Telling when two pieces of text mean the same. Each reader in this folder has a twin of the same
// name in `src/vegasdice/scorepad/`, which says why it does what it does; a test holds them equal.
import vocabulary from "../../../../src/vegasdice/scorepad/vocabulary.json";

export { vocabulary };

export function cached<T>(work: (text: string) => T): (text: string) => T {
  const done = new Map<string, T>();
  return (text) => {
    let found = done.get(text);
    if (found === undefined) {
      if (done.size > 5000) done.clear();
      found = work(text);
      done.set(text, found);
    }
    return found;
  };
}

export const tidy = (name: string): string =>
  name
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .normalize("NFC")
    .replace(/\p{White_Space}+/gu, " ")
    .trim();

export const nameKey = cached((name) =>
  tidy(name).normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC"),
);

export const likeness = (name: string): string =>
  nameKey(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[ .,;:!?'"*_-]/g, "") || nameKey(name);

/** Digits of any script as 0 to 9. Unicode keeps each script's ten in order. */
export const plainDigits = (text: string): string =>
  text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let below = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
    return String(below % 10);
  });

export const wordsOf = cached((text): string[] => {
  const spaced = plainDigits(text.slice(0, 200).normalize("NFKC")).replace(
    /([a-z])(?=[A-Z][a-z])/g,
    "$1 ",
  );
  return (
    spaced
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/\p{L}+|\d+|\$/gu) ?? []
  );
});

export type Among = "kinds" | "editions" | "tie_breaks";

export function meaning(text: string, among: Among): string | undefined {
  const said = wordsOf(text).join(" ");
  return Object.entries(vocabulary[among]).find(([, ways]) => ways.includes(said))?.[0];
}
