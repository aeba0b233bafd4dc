// Telling when two names are the same, as `sheets/spelling.py` does.

export const LONGEST_NAME = 80;

/** A long history asks about the same few names many thousand times. */
function cached<T>(work: (text: string) => T): (text: string) => T {
  const done = new Map<string, T>();
  return (text) => {
    if (done.size > 5000) done.clear();
    if (!done.has(text)) done.set(text, work(text));
    return done.get(text) as T;
  };
}

export const tidy = (name: string): string =>
  name
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\p{Cs}/gu, "")
    .normalize("NFC")
    .replace(/\p{White_Space}+/gu, " ")
    .trim();

export const nameKey = cached((name) =>
  tidy(name).normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC"),
);

/** What a reader takes for one character, such as a flag or a family of emoji. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

/** At most so many code points, cut between whole characters. */
export function cut(name: string, most = LONGEST_NAME): string {
  let length = 0;
  const fits = (character: string) => {
    length += [...character].length;
    return length <= most;
  };
  return name.match(CHARACTER)?.filter(fits).join("") ?? "";
}

/** 32 bits of FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
