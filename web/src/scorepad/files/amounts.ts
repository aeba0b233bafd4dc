// Money as any locale writes it.

import { UNIT } from "../../unit";
import { plainDigits, vocabulary } from "./spelling";

const MOST = 1_000_000_000;
export const SCALES = new Map(Object.entries(vocabulary.scales));
// Safari 16 cannot look behind, so the letter before a word is matched and put back.
const CURRENCY = new RegExp(`(^|[^a-z])(?:${vocabulary.currencies.join("|")})\\.?(?![a-z])`, "g");
const AMOUNT = new RegExp(
  `^([\\d.,' ]*?) ?(?:e\\+?(\\d\\d?)|(${[...SCALES.keys()].join("|")})\\.?)?$`,
);
const GROUPED = /^(?:\d+|\d{1,3}([.,' ])(?:\d{2,4}\1)*\d{3,4})$/;
const HANGUL = "일이삼사오육칠팔구";

/** Dollars, null for no amount, or the code of what is wrong. `unit` is the column's. */
export function readAmount(written: string, unit = 1): number | string | null {
  const signed = written
    .slice(0, 100)
    .replace(/[’‘´٬]/g, "'")
    .replace(/٫/g, ",")
    .replace(/[−–—]/g, "-");
  let text = plainDigits(
    signed
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{Cf}/gu, ""),
  )
    .replace(/[$€£¥₩₹₽\\]/g, " ")
    .replace(CURRENCY, "$1 ")
    .replace(/\s+/g, " ")
    .trim();
  if (!text || vocabulary.nothing.includes(text)) return null;
  text = text.replace(/[.,]-+$|^['+] ?/g, "");
  const owed = /^(-.*|.*-|\(.*\))$/.test(text);
  const found = AMOUNT.exec(fromHangul(text.replace(/^[-() ]+|[-() ]+$/g, "")));
  const ways = found ? readings(found[1]) : [];
  if (!found || !ways.length) return "amount_unknown";
  const scale = found[2] ? 10n ** BigInt(found[2]) : BigInt(SCALES.get(found[3]) ?? unit);
  const fitting = ways.filter(([top, bottom]) => !((top * scale) % (bottom * BigInt(UNIT))));
  const whole = [...new Set(fitting.map(([top, bottom]) => Number((top * scale) / bottom)))];
  if (whole.length !== 1) {
    const small = ways.some(([top, bottom]) => top * scale < 1000n * bottom);
    return whole.length || small ? "amount_unclear" : "amount_odd";
  }
  return whole[0] > MOST ? "amount_huge" : owed ? 0 - whole[0] : whole[0];
}

function fromHangul(text: string): string {
  const found = new RegExp(`^(?:([${HANGUL}]?)(십))?([${HANGUL}]?) ?만$`).exec(text);
  if (!found) return text;
  const [tens, ones] = [found[1], found[3]].map((one) => (one ? HANGUL.indexOf(one) + 1 : 0));
  return `${(found[2] ? (tens || 1) * 10 : 0) + ones || 1}만`;
}

/** As fractions: with the last mark as a separator of thousands, and as a decimal point. */
function readings(digits: string): [bigint, bigint][] {
  const found = /^(.*)([.,])(\d*)$/.exec(digits);
  const bottoms = GROUPED.test(digits) ? [1n] : [];
  if (found && !found[1].includes(found[2]) && GROUPED.test(found[1])) {
    bottoms.push(10n ** BigInt(found[3].length));
  }
  return bottoms.map((bottom) => [BigInt(digits.replace(/\D/g, "")), bottom]);
}
