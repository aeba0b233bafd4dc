// The same catalogue and templates as the Python side.
import errors from "../../src/vegasdice/words/en/errors.json";
import game from "../../src/vegasdice/words/en/game.json";
import tiles from "../../src/vegasdice/words/en/tiles.json";
import web from "../../src/vegasdice/words/en/web.json";

const catalogue = { ...errors, ...game, ...tiles, ...web };
const entries: Record<string, string | Record<string, string>> = catalogue;
const plurals = new Intl.PluralRules("en");
const digits = new Intl.NumberFormat("en");
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export type Key = keyof typeof catalogue;
type Facts = Record<string, unknown>;

export const t = (key: Key, facts?: Facts): string => say(key, facts);

/** Like `t`, for a key that is put together from data. */
export function say(key: string, facts: Facts = {}): string {
  const entry = entries[key] ?? key;
  const template = typeof entry === "string" ? entry : entry[plurals.select(Number(facts.count))];
  return template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, style) => format(facts[name], style));
}

/** The most specific of these keys that the catalogue has. */
export const firstKnown = (...keys: string[]): string =>
  keys.find((key) => key in entries) ?? keys[keys.length - 1];

export const money = (amount: number): string =>
  t(amount < 0 ? "money.owed" : "money", { digits: digits.format(Math.abs(amount)) });

export const thousands = (amount: number): string =>
  t(amount < 0 ? "money.thousands.owed" : "money.thousands", { digits: Math.abs(amount) / 1000 });

/** Someone's text, less what could reorder the words around it. */
export const plain = (text: string): string => text.replace(UNSAFE, "\ufffd");

function format(value: unknown, style?: string): string {
  if (Array.isArray(value)) return value.map((one) => format(one, style)).join(t("list.separator"));
  if (style === "money") return money(Number(value));
  if (style === "thousands") return thousands(Number(value));
  if (style === "tile") return say(`tile.${value}.name`);
  return plain(String(value));
}
